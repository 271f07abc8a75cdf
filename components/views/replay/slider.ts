import { html, type TemplateResult } from 'lit';
import { type Point, pointOf } from '../base/plane.js';
import { type Axis, axisOf } from '../base/swipes.js';

export interface SliderView {
  step: number;
  steps: number;
  label: string;
  valueText: string;
  onGoTo: (step: number) => void;
}

/** The finger on each slider, with the step that it has asked for while it might still be scrolling the page. */
const fingers = new WeakMap<EventTarget, { start: Point; axis?: Axis; wanted?: number }>();

/** A browser moves a slider as soon as a finger lands on it. This one waits for a tap, or for a move sideways. */
export function renderSlider({ step, steps, label, valueText, onGoTo }: SliderView): TemplateResult {
  const onInput = ({ target }: Event): void => {
    const [slider, finger] = [target as HTMLInputElement, fingers.get(target!)];
    if (!finger || finger.axis === 'x') return onGoTo(slider.valueAsNumber);
    finger.wanted = slider.valueAsNumber;
    slider.valueAsNumber = step;
  };
  const onPress = (event: PointerEvent): void => {
    if (event.pointerType === 'touch') fingers.set(event.target!, { start: pointOf(event) });
    else fingers.delete(event.target!);
  };
  // Touch events go on after the browser has begun to scroll, and so does the slider. Pointer events do not.
  const onTouch = {
    passive: true,
    // eslint-disable-next-line browsers/script -- A browser with no touch events never calls this.
    handleEvent({ type, target, changedTouches }: TouchEvent): void {
      const finger = fingers.get(target!);
      if (!finger) return;
      finger.axis ??= axisOf(finger.start, pointOf(changedTouches[0]!));
      if (type !== 'touchmove') fingers.delete(target!);
      const { axis, wanted } = finger;
      const isMeant = axis ? axis === 'x' : type === 'touchend';
      if (!isMeant || wanted === undefined) return;
      finger.wanted = undefined;
      onGoTo(wanted);
    },
  };
  return html`<input
    type="range"
    part="slider"
    data-drags
    max=${steps}
    .valueAsNumber=${step}
    aria-label=${label}
    aria-valuetext=${valueText}
    @input=${onInput}
    @pointerdown=${onPress}
    @touchmove=${onTouch}
    @touchend=${onTouch}
    @touchcancel=${onTouch}
  />`;
}
