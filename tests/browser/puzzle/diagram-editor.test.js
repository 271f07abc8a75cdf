import {
  click,
  expect,
  mount,
  named,
  part,
  recordEvents,
  stack,
  target,
  textOf,
  tileOn,
  until,
} from './support.js';

async function mountDiagram(attributes) {
  const edits = recordEvents(document, 'hexacodo-edit');
  const editor = await mount(
    `<hexacodo-puzzle-editor mode="diagram" ${attributes}></hexacodo-puzzle-editor>`,
  );
  const shows = (position) => until(() => edits.at(-1)?.position === position, `the board "${position}"`);
  return { editor, shows };
}

describe('the editor of a diagram', () => {
  it('lays, turns, erases and clears tiles, and saves nothing', async () => {
    const { editor, shows } = await mountDiagram('position="3r0@0,0" storage-key="club"');
    await click(stack(editor, '3'));
    await click(await until(() => target(editor, '1,0')));
    await shows('3r0@0,0 3r3@1,0');
    await click(await until(() => tileOn(editor, '0,0')));
    await click(tileOn(editor, '0,0'));
    await shows('3r2@0,0 3r3@1,0');
    await click(named(editor, 'Eraser'));
    await click(tileOn(editor, '1,0'));
    await shows('3r2@0,0');
    await click(named(editor, 'Clear everything'));
    await shows('');
    await click(part(editor, 'undo-button'));
    await shows('3r2@0,0');
    expect(Object.keys(localStorage).filter((key) => key.includes('editor'))).to.deep.equal([]);
  });

  it('keeps Redo when the page gives back the position that it was told of', async () => {
    const { editor, shows } = await mountDiagram('position="3r0@0,0"');
    editor.addEventListener('hexacodo-edit', ({ detail }) => (editor.position = detail.position));
    await click(tileOn(editor, '0,0'));
    await shows('3r1@0,0');
    await click(part(editor, 'undo-button'));
    await shows('3r0@0,0');
    await editor.updateComplete;
    await click(part(editor, 'redo-button'));
    await shows('3r1@0,0');
  });

  it('quotes a position or a mode that is not valid, and keeps the drawing', async () => {
    const { editor } = await mountDiagram('position="3r0@0,0"');
    editor.position = '3r9@0,0';
    await until(() => part(editor, 'error') && textOf(part(editor, 'error')).includes('3r9@0,0'));
    expect(tileOn(editor, '0,0')).to.be.instanceOf(Element);
    editor.mode = 'sketch';
    await until(() => part(editor, 'error') && textOf(part(editor, 'error')).includes('"sketch"'));
  });
});
