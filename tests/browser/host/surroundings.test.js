import {
  BOARD,
  click,
  EVERY_ELEMENT,
  expect,
  openPage,
  part,
  press,
  query,
  queryAll,
  rendered,
  textOf,
  type,
  until,
  use,
  withoutMotion,
} from './support.js';

withoutMotion();

describe('the elements work', () => {
  it('in a form, which they never submit', async () => {
    const form = '<form onsubmit="event.preventDefault(); throw Error(`sent`)">';
    const host = await openPage(`${form}${EVERY_ELEMENT}<button>Send</button></form>`);
    await use(host);
    await click(await host.find('[part~="new-game-button"]'));
    await click(await host.find('input', 'hexacodo-board'));
    await press('Enter');
    const buttons = host.elements.flatMap((element) => queryAll(element, 'button'));
    expect([...new Set(buttons.map((button) => button.type))]).to.deep.equal(['button']);
    expect(await host.problems()).to.deep.equal([]);
  });

  it("in a shadow root of the page's own, in the language around it", async () => {
    const fill = `outer.attachShadow({ mode: 'open' }).innerHTML = '${EVERY_ELEMENT}'`;
    const host = await openPage(`<div id="outer" lang="fr-CA"></div><script>${fill}</script>`);
    expect(host.elements.map((element) => query(element, '.frame').lang)).to.deep.equal(Array(5).fill('fr'));
    await use(host);
  });

  it('once the page has cloned them and rewritten its markup', async () => {
    const host = await openPage(`<div id="area">${EVERY_ELEMENT}</div>`);
    host.window.area.replaceWith(host.window.area.cloneNode(true));
    host.window.area.innerHTML += '<p>More</p>';
    await use(host);
  });
});

describe('keys', () => {
  const SHORTCUTS = `<script>
    heard = [];
    addEventListener('keydown', (event) => {
      heard.push(event.key);
      if (event.key !== 'Tab' && !event.target.matches('input')) event.preventDefault();
    });
  </script>`;

  it("that an element uses are kept from the page's shortcuts, and the others are not", async () => {
    const { board, window } = await openPage(SHORTCUTS + BOARD);
    await click(part(board, 'hand-tile'));
    part(board, 'hand-tile').focus();
    await press('ArrowRight', ' ');
    await until(() => board.shadowRoot.activeElement === part(board, 'target'));
    await press('Enter', 'x');
    expect(board.game.history).to.have.length(1);
    expect([...window.heard]).to.deep.equal(['x']);
  });

  it('typed in a name reach it, whatever the shortcuts of the page', async () => {
    const host = await openPage(`${SHORTCUTS}<hexacodo-scores></hexacodo-scores>`);
    const name = query(host.frame, 'input');
    await click(name);
    await type('jo ss');
    expect(name.value).to.equal('jo ss');
    expect([...host.window.heard]).to.deep.equal([]);
  });

  it("close the board's own panel before the dialog around it", async () => {
    const { board, window } = await openPage(
      `<dialog id="box">${BOARD}</dialog><script>box.showModal()</script>`,
    );
    await click(part(board, 'settings-button'));
    await until(() => board.shadowRoot.activeElement?.closest('.sheet'));
    await press('Escape');
    await rendered(board);
    expect(query(board, '.sheet')).to.equal(undefined);
    expect(window.box.open).to.equal(true);
  });
});

describe('the error box of a French page', () => {
  it('names the cause in French, and folds the English away', async () => {
    const { board } = await openPage(
      '<hexacodo-board lang="fr" mode="diagram" position="3r7@1,0"></hexacodo-board>',
    );
    const box = part(board, 'error');
    expect(textOf(query(box, 'b'))).to.equal('Un coup n’est pas écrit correctement.');
    expect(query(box, 'details').open).to.equal(false);
    expect(textOf(query(box, 'details [lang="en"]'))).to.include('"3r7@1,0"');
  });

  it('has no English at all for what a player can meet, and a cut link can be closed', async () => {
    localStorage.setItem('hexacodo:scores:club', '{');
    const { frame, elements, window } = await openPage(
      '<div lang="fr"><hexacodo-board></hexacodo-board><hexacodo-puzzle></hexacodo-puzzle><hexacodo-scores storage-key="club"></hexacodo-scores></div>',
      { open: `index.html?hexacodo-record=r1.all.for&hexacodo-puzzle=p1.fill` },
    );
    expect(elements.map((element) => textOf(query(part(element, 'error'), '.grow')))).to.deep.equal([
      'Le lien de cette manche est coupé ou abîmé. Redemandez-le en entier.',
      'Cette énigme n’est pas valide. Si elle vient d’un lien, redemandez-le en entier.',
      'La sauvegarde est illisible. Elle a été conservée.',
    ]);
    for (const element of elements.slice(0, 2)) {
      await click(query(part(element, 'error'), 'button'));
      await until(() => part(element, 'hand-tile') && !part(element, 'error'));
    }
    expect([window.location.search, queryAll(frame, '[part~="error"]').length]).to.deep.equal(['', 1]);
  });
});
