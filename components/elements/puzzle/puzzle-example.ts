import { html, nothing, type ReactiveController, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { PuzzleKind } from '../../../src/puzzles/types.js';
import type { Attempt } from '../../models/puzzle/attempt.js';
import { exampleRow } from '../../models/puzzle/example-row.js';
import { prefersReducedMotion } from '../../views/base/animation-layer.js';
import { button, icon } from '../../views/base/controls.js';
import { CLOSE } from '../../views/base/icons.js';
import { classes } from '../../views/base/markup.js';
import { durationOf, playExample, renderFilm, renderStills } from '../../views/puzzle/example.js';
import type { TileLook } from '../../views/tile/look.js';
import type { HexacodoElement } from '../shared/element.js';
import { siteSettings } from '../shared/storage.js';

const FILM = 'M3 5h18v14H3zM10 9v6l5-3z';
/** A screen reader or a script may click with no press before it. */
const GESTURES = ['pointerdown', 'keydown', 'click'];
/** It leaves by itself after playing this many times in sight, as it lies over some cells. */
const PLAYS = 2;

/** Shows the example of a kind over the table: the first time, and when the person asks. Any gesture ends it. */
export class PuzzleExample implements ReactiveController {
  readonly #host: HexacodoElement;
  readonly #attempt: () => Attempt | undefined;
  readonly #maySave: () => boolean;
  /** The kinds whose example has ended here, which the settings learn of at a gesture. */
  readonly #ended = new Set<PuzzleKind>();
  #asked?: PuzzleKind;
  #playing?: { box: HTMLElement; observer: IntersectionObserver; timer?: number };

  /** @param attempt There is none while the puzzle is not in play. */
  constructor(host: HexacodoElement, attempt: () => Attempt | undefined, maySave: () => boolean) {
    this.#maySave = maySave;
    this.#host = host;
    this.#attempt = attempt;
    host.addController(this);
  }

  /** Adding them again changes nothing, and they go with the element. */
  hostConnected(): void {
    for (const type of GESTURES)
      this.#host.renderRoot.addEventListener(type, this.#onGesture, { capture: true });
  }

  hostDisconnected(): void {
    this.#stop();
  }

  hostUpdated(): void {
    const box = this.#host.isConnected && this.#host.renderRoot.querySelector<HTMLElement>('.example > div');
    if (box === this.#playing?.box) return;
    this.#stop();
    if (box) this.#start(box, this.#attempt()!);
  }

  get #isOnShow(): boolean {
    const attempt = this.#attempt();
    if (!attempt) return false;
    const { kind } = attempt.start;
    const isSeen = this.#ended.has(kind) || siteSettings().value.examplesSeen?.includes(kind);
    return this.#asked === kind || (!isSeen && !attempt.isBegun);
  }

  render(): unknown {
    if (!this.#isOnShow) return nothing;
    const { words, tileLook } = this.#host;
    const { kind, rules } = this.#attempt()!.start;
    // The box is filled once, so whatever changes its picture needs a new one.
    const picture = keyed(JSON.stringify([kind, rules.tiles, tileLook]), html`<div data-scripted></div>`);
    return html`<div
      class=${classes({ example: true, asked: this.#asked })}
      part="example"
      role="img"
      aria-label=${words.puzzleExample.kinds[kind]}
    >
      ${picture}${icon(CLOSE)}
    </div>`;
  }

  renderButton(): unknown {
    const label = this.#host.words.puzzleExample.show;
    return button({
      icon: FILM,
      label,
      part: 'example-button',
      pressed: !!this.#asked,
      onClick: () => this.#toggle(),
    });
  }

  #toggle(): void {
    const host = this.#host;
    const { kind } = this.#attempt()!.start;
    this.#asked = this.#asked ? undefined : kind;
    host.say(this.#asked && host.words.puzzleExample.kinds[kind]);
    host.requestUpdate();
  }

  #start(box: HTMLElement, { start: { kind, rules } }: Attempt): void {
    // Its tiles have no names: it is about edges, and a page must not find the puzzle's parts in it.
    const tileLook: TileLook = { ...this.#host.tileLook, labels: 'none' };
    const isStill = prefersReducedMotion();
    render((isStill ? renderStills : renderFilm)(kind, exampleRow(rules.tiles)), box, { host: { tileLook } });
    if (!isStill) playExample(box, kind);
    // jsdom has none.
    if (typeof IntersectionObserver === 'undefined') return;
    const observer = new IntersectionObserver((entries) => {
      const playing = this.#playing!;
      clearTimeout(playing.timer);
      if (entries.at(-1)!.isIntersecting)
        playing.timer = setTimeout(() => this.#end(kind), PLAYS * durationOf(kind));
    });
    observer.observe(box);
    this.#playing = { box, observer };
  }

  #stop(): void {
    const playing = this.#playing;
    this.#playing = undefined;
    if (!playing) return;
    clearTimeout(playing.timer);
    playing.observer.disconnect();
    for (const animation of playing.box.getAnimations({ subtree: true })) animation.cancel();
  }

  #end(kind: PuzzleKind): void {
    this.#ended.add(kind);
    this.#asked = undefined;
    this.#host.requestUpdate();
  }

  readonly #onGesture = (event: Event): void => {
    const target = event.target as Element;
    // It outlasts a press that it takes, or one on its pressed button, so that the click does not reach something else.
    const isOwn =
      (this.#asked && target.closest('[part="example-button"]')) ||
      (event.type !== 'click' && target.closest('.example'));
    if (this.#playing && this.#isOnShow && !isOwn) this.#end(this.#attempt()!.start.kind);
    const settings = siteSettings();
    const seen = settings.value.examplesSeen ?? [];
    const unsaved = [...this.#ended].filter((kind) => !seen.includes(kind));
    // Settings that could not be read are replaced only by the person's own choice.
    if (unsaved.length && this.#maySave() && !settings.error)
      settings.turn('examplesSeen', [...seen, ...unsaved]);
  };
}
