import type { HexacodoBoard, HexacodoTile } from 'hexacodo/elements';
import * as React from 'react';

export function Board(props: React.ComponentProps<'hexacodo-board'>): React.ReactElement {
  const board = React.useRef<HexacodoBoard>(null);
  const tile = React.useRef<HexacodoTile>(null);
  return (
    <div className="page">
      <hexacodo-board {...props} ref={board} className="wide" />
      {/* @ts-expect-error The ref is for another element. */}
      <hexacodo-board ref={tile} />
    </div>
  );
}
