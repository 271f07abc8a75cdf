import { formatPuzzleSet } from 'hexacodo';
import { clickMove, playFirstMove, playing } from '../room/support.js';
import {
  afterTest,
  click,
  expect,
  FILL,
  focused,
  mount,
  mountBoard,
  part,
  parts,
  query,
  queryAll,
  rendered,
  takeTurn,
  textOf,
  TWO_PEOPLE,
  until,
  withoutMotion,
} from '../puzzle/support.js';
import { MARKUP } from './every-element.js';
import { translate, TRANSLATORS } from './translators.js';

withoutMotion();

const PRESSES = 24;
/** These start a search, a timer or a random deal, so two elements would not stay alike. */
const UNREPEATABLE = '[part*="hint"], [part*="start"], [part*="review"], [part*="share"], .stepping .primary';

const countsOf = (element) => parts(element, 'seat').map((seat) => textOf(query(seat, '.count')));

/** What an element shows, whatever its language. */
function shownBy(element) {
  const shown = [...query(element, '.frame').children].filter(
    (box) => !box.matches('.animations, [aria-live]'),
  );
  return shown.map(textOf).join('').replace(/\s/g, '').toUpperCase();
}

function buttonsOf(element) {
  return queryAll(element, 'button').filter(
    (button) =>
      !button.matches(`${UNREPEATABLE}, [aria-disabled="true"], .zoom *`) && !button.closest('[inert]'),
  );
}

/** A tile and then a cell, so that the presses make progress, and then any two buttons. */
function buttonOf(element, step) {
  const usable = buttonsOf(element);
  const wanted = ['[part~="hand-tile"]:not(.dim)', '[part~="target"]', '*', '*'][step % 4];
  const choices = usable.filter((button) => button.matches(wanted));
  return (choices.length ? choices : usable).at((step * 7) % (choices.length || usable.length));
}

/** Only one of two twins could keep the focus, which would show it a tile on a cell. */
async function pressAndLeave(element, button) {
  button.click();
  await rendered(element);
  focused().blur();
  await rendered(element);
}

describe('a page that the browser translates', () => {
  for (const [way, translator] of Object.entries(TRANSLATORS)) {
    describe(`with a translator that ${way}`, () => {
      it('counts the tiles of each seat', async () => {
        const board = await mount(MARKUP.board());
        translate(board, translator);
        await takeTurn(board);
        expect(countsOf(board)).to.deep.equal(['7', '8']);
      });

      for (const [name, markup] of Object.entries(MARKUP)) {
        it(`shows in the ${name} all that its untranslated twin shows`, async () => {
          const twins = [await mount(markup()), await mount(markup())];
          await until(() => twins.every((twin) => query(twin, 'button')));
          const screens = new Set();
          for (let step = 0; step < PRESSES; step++) {
            // Some buttons wait for the solver, which answers one twin before the other.
            await until(() => buttonsOf(twins[0]).length === buttonsOf(twins[1]).length);
            translate(twins[0], translator);
            const buttons = twins.map((twin) => buttonOf(twin, step));
            for (const [index, twin] of twins.entries()) await pressAndLeave(twin, buttons[index]);
            expect(shownBy(twins[0]), `after press ${step}`).to.equal(shownBy(twins[1]));
            screens.add(shownBy(twins[0]));
          }
          expect(screens.size).to.be.above(2);
        });
      }
    });
  }

  it('follows both seats of a room', async () => {
    const { element, guest } = await playing();
    const translators = Object.values(TRANSLATORS);
    for (const translator of translators) {
      translate(element, translator);
      const moves = guest.state.view.history.length;
      await (guest.state.view.turn === guest.seat ? playFirstMove(guest) : clickMove(element));
      await until(() => guest.state.view.history.length > moves);
      await until(() => countsOf(element).join() === guest.state.view.handSizes.join());
    }
    expect(countsOf(element)).to.not.deep.equal(['8', '8']);
  });

  it('keeps the translation of what has not changed, and the focus', async () => {
    const board = await mount(MARKUP.board());
    translate(board);
    const status = textOf(part(board, 'status'));
    await click(part(board, 'hand-tile'));
    expect(textOf(query(board, '.who'))).to.equal('PLAYER 1');
    expect(textOf(part(board, 'status'))).to.not.equal(status);
    expect(focused()).to.equal(part(board, 'hand-tile'));
  });

  it('takes a click on translated words, even if it renders in the middle of the click', async () => {
    const board = await mount(MARKUP.board());
    await click(part(board, 'new-game-button'));
    await until(() => part(board, 'start-button'));
    translate(board);
    board.addEventListener('mousedown', () => board.requestUpdate());
    await click(query(part(board, 'start-button'), 'font'));
    await until(() => !part(board, 'start-button'));
  });

  it('does not announce again what has been translated', async () => {
    const board = await mount(MARKUP.board());
    await takeTurn(board);
    translate(board);
    const changes = new MutationObserver(() => expect.fail('The announcements have changed.'));
    changes.observe(query(board, '[aria-live]'), { childList: true, subtree: true });
    afterTest(() => changes.disconnect());
    board.requestUpdate();
    board.performUpdate();
    expect(changes.takeRecords()).to.have.length(0);
  });

  it('is asked to leave names and codes as they are, and nothing else', async () => {
    const board = await mountBoard(`${TWO_PEOPLE} names="Rose"`);
    expect(queryAll(board, '.seat bdi').map((name) => name.translate)).to.deep.equal([false, true]);
    expect(part(board, 'status').translate).to.equal(true);
    const set = await mount(
      `<hexacodo-puzzle set="${formatPuzzleSet({ puzzles: [FILL], pupils: ['Pierre'] })}"></hexacodo-puzzle>`,
    );
    const pupil = await until(() => query(set, '[part="pupil-button"] bdi'));
    expect(pupil.translate).to.equal(false);
    await click(pupil);
    expect((await until(() => query(set, '.heading bdi'))).translate).to.equal(false);
  });
});
