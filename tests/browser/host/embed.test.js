import { formatRecord } from 'hexacodo';
import {
  askHint,
  boxOf,
  expect,
  expectToFit,
  finishedGame,
  openHost,
  part,
  PUZZLE,
  query,
  queryAll,
  settled,
  STRICT,
  textOf,
  until,
  use,
  withoutMotion,
} from './support.js';

withoutMotion();

const GAME = 'players=human+human&hands=open&seed=1';

async function openEmbed(options, files) {
  const host = await openHost({ open: `embed.html?${options}`, files });
  await settled(host.frame);
  const alerts = queryAll(host.frame, '[role="alert"]').map(textOf);
  return { ...host, alerts, element: query(host.frame, 'main > :last-child') };
}

describe('the page for an iframe', () => {
  const settings = {
    'in a sandbox': { sandbox: 'allow-scripts' },
    'under a strict policy': { files: { 'embed.html': { headers: { 'content-security-policy': STRICT } } } },
  };
  for (const [name, options] of Object.entries(settings)) {
    it(`plays on another origin, ${name}`, async () => {
      const host = await openHost({ open: `embed.html?${GAME}`, crossOrigin: true, ...options });
      await askHint(host);
      // The page is the built one, so nothing in it keeps a list of problems.
      await use({ ...host, problems: () => [] }, ['hexacodo-board']);
      expect(await host.requests()).to.have.members(['hexacodo.js', 'embed.js']);
      expect(await host.evaluate(() => document.querySelector('main').offsetHeight === innerHeight)).to.equal(
        true,
      );
    });
  }

  it('gives its options to the element, however their names were pasted', async () => {
    const { element, alerts, frame } = await openEmbed(
      'names=Zo%C3%A9,Papa&amp;handSize=4&LANG=fr&utm_source=mail',
    );
    expect(element).to.include({ localName: 'hexacodo-board', handSize: 4 });
    expect(textOf(element)).to.include('À vous de jouer, Zoé');
    expect(frame.contentDocument.documentElement.lang).to.equal('fr');
    expect(alerts).to.deep.equal([]);
  });

  const elements = {
    board: ['', 'mode=diagram&position=1r0@0,0'],
    puzzle: [`puzzle=${PUZZLE}`],
    helper: [''],
    lesson: [''],
    'puzzle-editor': [''],
    scores: [''],
    tile: ['series=P'],
  };
  for (const [name, variants] of Object.entries(elements)) {
    it(`shows the ${name} with no scroll bar`, async () => {
      for (const options of variants) {
        const { element, alerts, frame } = await openEmbed(`element=${name}&${options}`);
        const page = frame.contentDocument.documentElement;
        expect(element.localName).to.equal(`hexacodo-${name}`);
        expect(alerts).to.deep.equal([]);
        expect([page.scrollWidth, page.scrollHeight]).to.deep.equal([frame.clientWidth, frame.clientHeight]);
        if (name !== 'scores')
          expect(boxOf(query(element, '.frame')).height).to.be.above(frame.clientHeight * 0.9);
        expectToFit(element);
        frame.remove();
      }
    });
  }

  it('opens a round that was shared from it', async () => {
    const { element, alerts } = await openEmbed(`hexacodo-record=${formatRecord(finishedGame())}`);
    await until(() => part(element, 'slider'));
    expect(alerts).to.deep.equal([]);
  });

  it('loads a language from a script beside it, and stays in English without one', async () => {
    const german =
      "Hexacodo.addLanguage('de', { board: { turn: () => 'Du bist dran.' }, embed: { noOption: () => 'Was?' } })";
    const { frame } = await openEmbed('lang=de-CH&playres=1', { 'hexacodo-lang-de.js': german });
    await until(() => textOf(frame.contentDocument.body).includes('Du bist dran.'));
    expect([
      frame.contentDocument.documentElement.lang,
      textOf(query(frame, '[role="alert"]')),
    ]).to.deep.equal(['de', 'Was?Close']);
    frame.remove();

    const english = await openEmbed('lang=it');
    await until(() => textOf(english.frame.contentDocument.body).includes('Your turn.'));
  });

  it('asks for no script for a built-in language, nor for what is not a language tag', async () => {
    for (const lang of ['fr-CA', '../de']) {
      const host = await openEmbed(`lang=${lang}`);
      expect(await host.requests()).to.have.members(['hexacodo.js', 'embed.js']);
    }
  });

  const faults = {
    'a bad value': ['lang=en&hand-size=lots', /hand-size must be .* not "lots"/],
    'an unknown element': ['lang=en&element=<b>chess', /no element "<b>chess"\. Use one of: board, puzzle/],
    'an unknown option, in French': ['lang=fr&playres=human', /L’option "playres" a été ignorée.*players/],
  };
  for (const [fault, [options, message]] of Object.entries(faults)) {
    it(`names ${fault}`, async () => {
      expect((await openEmbed(options)).alerts.join()).to.match(message);
    });
  }

  it('sets nothing but the attributes of the element', async () => {
    const { element, alerts } = await openEmbed('onclick=close()&hidden');
    expect(element.getAttributeNames()).to.not.include('onclick').and.not.include('hidden');
    expect(alerts).to.deep.equal([]);
  });

  it('shows no alert for what mail and adverts add to its address', async () => {
    const { element, alerts } = await openEmbed('hand-size=4&mc_cid=1&igshid=2&ref=news&gad_source=1');
    expect([element.handSize, alerts]).to.deep.equal([4, []]);
  });

  it('says so when the script is not beside it', async () => {
    const { alerts } = await openEmbed('lang=en', { 'hexacodo.js': '' });
    expect(alerts.join()).to.include('hexacodo.js must lie beside');
  });
});
