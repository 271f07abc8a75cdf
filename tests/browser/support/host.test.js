import { click, expect, openHost, query, until } from './index.js';

const BUTTON = '<button>Go</button><script src="page.js"></script>';
const files = { 'page.js': "document.querySelector('button').onclick = () => (document.title = 'Clicked');" };

describe('a host page', () => {
  it('is open to queries and clicks on the same origin', async () => {
    const { frame, problems, requests } = await openHost({ html: BUTTON, files });
    await click(query(frame, 'button'));
    expect(frame.contentDocument.title).to.equal('Clicked');
    expect(await problems()).to.deep.equal([]);
    expect(await requests()).to.deep.equal(['page.js']);
  });

  for (const [name, options] of Object.entries({
    'on a second origin': { crossOrigin: true },
    'in a sandbox': { sandbox: 'allow-scripts' },
  })) {
    it(`can be clicked and read ${name}`, async () => {
      const host = await openHost({ html: BUTTON, files, ...options });
      expect(host.frame.contentDocument).to.equal(null);
      await click(await host.find('button'));
      await until(() => host.evaluate((title) => document.title === title, 'Clicked'));
    });
  }

  it('obeys its policy and reports a violation', async () => {
    const policy = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'";
    const host = await openHost({
      html: '<p style="color: red">',
      headers: { 'content-security-policy': policy },
    });
    expect(await until(async () => (await host.problems())[0])).to.match(/^violation: style-src/);
  });

  it('reports an uncaught error', async () => {
    const host = await openHost({ html: '<script>throw new Error("Oops")</script>' });
    expect((await host.problems()).join()).to.contain('Oops');
  });

  it('gets the headers chosen for a file', async () => {
    const headers = { 'content-type': 'text/plain' };
    const host = await openHost({ files: { 'hexacodo.js': { headers } } });
    const type = await host.evaluate(async () => (await fetch('hexacodo.js')).headers.get('content-type'));
    expect(type).to.equal('text/plain');
  });

  it('lists requests to either origin and outside its folder', async () => {
    const host = await openHost({
      html: ({ elsewhere }) => `<img src="${elsewhere}a.png"><img src="/LICENSE">`,
    });
    expect(await host.requests()).to.have.members(['a.png', '/LICENSE']);
  });
});
