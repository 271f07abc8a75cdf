// The elements' types in React's and Preact's TSX, worked out from their classes. This file has no code.
// A project may have the types of neither library, so each line that names one must be allowed to fail.
/* eslint-disable @typescript-eslint/ban-ts-comment, @typescript-eslint/no-namespace, @typescript-eslint/no-empty-object-type */
import type { LitElement } from 'lit';
import type { Puzzle } from '../../../src/puzzles/types.js';

/** Only the tags and events of the entries that a project imports are in these two maps. */
type Tag = keyof HTMLElementTagNameMap & `hexacodo-${string}`;
type EventName = keyof GlobalEventHandlersEventMap & `hexacodo-${string}`;

/** TypeScript tells a read-only property from a writable one only in this comparison. */
type Identical<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** The name itself, unless it is that of a method or of a read-only property. */
type IfSettable<Host, Name extends keyof Host> = Host[Name] extends (...args: never) => unknown
  ? never
  : Identical<Pick<Host, Name>, Readonly<Pick<Host, Name>>> extends true
    ? never
    : Name;

/** `hand-size` for `handSize`. */
type AttributeName<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${AttributeName<Rest>}`
  : '';

/** How an attribute writes a value. A value with no such form, such as a `Game`, gives `never`. */
type AsText<Value> = Value extends boolean
  ? '' | 'on' | 'off' | 'true' | 'false'
  : Value extends number
    ? `${Value}`
    : Value extends string[] | Puzzle
      ? string
      : never;

/** No element changes a list that it is given, so a constant one will do. */
type Given<Value> = (Value extends string[] ? readonly string[] : Value) | AsText<Value> | undefined;

type Settings<Host> = {
  [
    Name in Exclude<keyof Host, keyof LitElement> as
      IfSettable<Host, Name> | AttributeName<IfSettable<Host, Name>>
  ]?: Given<Host[Name]>;
};

type Listeners = {
  [Name in EventName as `on${Name}`]?: ((event: GlobalEventHandlersEventMap[Name]) => void) | undefined;
};

/** `Common` is what the library allows on any element. */
type Props<Host, Common> = Omit<Common, keyof Settings<Host>> & Settings<Host> & Listeners;

type Hosts = { [Name in Tag]: HTMLElementTagNameMap[Name] };

/** @ts-ignore */
declare module 'react' {
  // React's own names are in scope here. Importing them would bring React's global `JSX` into a Vue project.
  namespace JSX {
    /** @ts-ignore */
    type HexacodoCommon<Host> = DetailedHTMLProps<HTMLAttributes<Host>, Host>;
    /** React 18 does not turn `className` into `class` on a custom element. */
    type HexacodoTags = {
      [Name in Tag]: Props<Hosts[Name], HexacodoCommon<Hosts[Name]> & { class?: string | undefined }>;
    };
    interface IntrinsicElements extends HexacodoTags {}
  }
}

/** @ts-ignore */
type PreactCommon<Host extends EventTarget> = import('preact').HTMLAttributes<Host>;
type PreactTags = { [Name in Tag]: Props<Hosts[Name], PreactCommon<Hosts[Name]>> };

/** @ts-ignore */
declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements extends PreactTags {}
  }
}
