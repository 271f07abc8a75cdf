import { html, nothing } from 'lit';
import type { Diagram } from '../../models/types.js';
import { diagramScene, renderVerdict } from '../../views/board/diagram.js';
import { Table } from '../../views/table/table.js';
import type { HexacodoElement } from '../shared/element.js';

export class DiagramScreen {
  readonly #host: HexacodoElement;
  readonly #table: Table;
  #diagram?: Diagram;

  constructor(host: HexacodoElement) {
    this.#host = host;
    this.#table = new Table(host, { scene: () => this.#diagram && diagramScene(this.#diagram) });
  }

  show(diagram: Diagram | undefined): void {
    this.#diagram = diagram;
  }

  render(): unknown {
    return this.#diagram
      ? html`${this.#table.render()}${renderVerdict(this.#host.words, this.#diagram)}`
      : nothing;
  }
}
