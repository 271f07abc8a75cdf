// Any hint, of a game or of a puzzle, is shown as a list of steps.
import { html, type TemplateResult } from 'lit';
import type { Cell, Placement } from '../../../src/types.js';
import type { Messages } from '../../locales/en.js';
import type { Scene } from '../table/scene.js';

export interface HintStep {
  text: string;
  /** What the marks show, for a person who cannot see them. */
  notes?: string[];
  /** The series to point at in the hand. */
  series?: string;
  marked?: Cell[];
  /** The cells that the ghost closes, and those that it leaves open for its player. */
  closed?: Cell[];
  open?: Cell[];
  ghost?: Placement;
  /** More tiles that are not laid. */
  imagined?: Placement[];
  drawings?: Scene['drawings'];
  /** The ghost is a move to make, so its tile is chosen. Otherwise it is a try that fails. */
  isAnswer?: boolean;
}

/** A move to compare with the others, once the last step is on show. */
export interface HintCandidate {
  step: HintStep;
  label: string;
  text: string;
  /** A small line under the text. */
  detail?: string;
  /** It lies over the button, so that its label is no part of the button's text. */
  picture?: unknown;
}

export interface HintPlan<Step extends HintStep = HintStep> {
  steps: Step[];
  /** The first is the last of `steps`. */
  candidates?: HintCandidate[];
  /** What one more press does after the last step. */
  action?: { label: string; run: () => void };
}

export function renderCandidates(
  words: Messages,
  candidates: Omit<HintCandidate, 'step'>[],
  shown: number,
  onPick: (rank: number) => void,
): TemplateResult {
  const title = words.hint.candidates;
  return html`<div class="over-table candidates" role="group" title=${title} aria-label=${title}>
    ${candidates.map(
      ({ label, text, detail, picture }, rank) =>
        html`<span class="chip"
          >${picture}<button
            type="button"
            class="button"
            aria-label=${label}
            aria-pressed=${rank === shown}
            @click=${() => onPick(rank)}
          >
            <span>${text} ${detail && html`<small>${detail}</small>`}</span>
          </button></span
        >`,
    )}
  </div>`;
}
