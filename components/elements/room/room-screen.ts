import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Room } from '../../../src/online/types.js';
import { kindOf } from '../../models/match/fairness.js';
import type { RoomSession } from '../../models/room/session.js';
import { seatLink } from '../../models/room/ticket.js';
import { button } from '../../views/base/controls.js';
import { PLAY, PREVIOUS } from '../../views/base/icons.js';
import { renderBar } from '../../views/room/bar.js';
import { renderBoard } from '../../views/room/board.js';
import type { TextField } from '../../views/room/fields.js';
import { DOOR, PHONE } from '../../views/room/icons.js';
import { renderInvitation, renderLink, renderSeatLink } from '../../views/room/links.js';
import { renderInvited, renderWaiting } from '../../views/room/lobby.js';
import { renderMembers, renderSettingsSummary } from '../../views/room/members.js';
import { renderBanner, renderProblem } from '../../views/room/notices.js';
import { seatsOf } from '../../views/seats/seats.js';
import { Dialogs } from '../shared/dialogs.js';
import { bannerOf } from './banner.js';
import type { RoomHost } from './host.js';
import { RoomLinks } from './room-links.js';

/** Nobody presses Next on a television, so it shows the results for this long before it follows a new deal. */
const READING_MS = 8000;
/** After that, it looks this often for a new deal, or for the end of a review. */
const FOLLOW_MS = 500;

export interface RoomPage {
  name(): TextField;
  maySit(): boolean;
  invitation(room: Room): string;
}

/** Wires an open room to the invitation, the wait for players, the board and the menu. */
export class RoomScreen {
  readonly #host: RoomHost;
  readonly #session: RoomSession;
  readonly #page: RoomPage;
  readonly #dialogs: Dialogs;
  readonly #links: RoomLinks;
  /** What the person was last told. */
  #told: { room?: Room; free?: boolean[]; banner?: string } = {};
  #followTimer?: ReturnType<typeof setTimeout>;

  constructor(host: RoomHost, session: RoomSession, page: RoomPage) {
    this.#host = host;
    this.#session = session;
    this.#page = page;
    this.#dialogs = new Dialogs(host);
    this.#links = new RoomLinks(host);
    session.subscribe((problem) => {
      // The menu would hide a refusal, or outlive its room.
      if (problem || session.room !== this.#told.room) this.#dialogs.close();
      this.#announce();
      this.#followLater();
    });
  }

  get #room(): Room {
    return this.#session.room!;
  }

  render(): unknown {
    const [session, { pageLabels }, dialogs] = [this.#session, this.#host, this.#dialogs];
    const { source, stage } = session;
    const main =
      stage === 'inside' && source!.state
        ? keyed(source, renderBoard(source!, pageLabels))
        : html`<div class="page">${this.#renderLobby()}</div>`;
    return html`<div class="covered" ?inert=${dialogs.isOpen}>${this.#renderBar()}${main}</div>
      ${dialogs.render()}`;
  }

  #renderBar(): TemplateResult {
    const [session, host, { words }] = [this.#session, this.#host, this.#host];
    const { problem, source, stage, isWatching } = session;
    const banner = bannerOf(words, session);
    const state = source!.state;
    /* eslint-disable browsers/script -- The button is there only if `fullscreenEnabled` is true. */
    const toggleFullScreen = (): void =>
      void (host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen()).catch(
        () => {},
      );
    const offersFullScreen = document.fullscreenEnabled;
    /* eslint-enable browsers/script */
    return renderBar(words, {
      code: this.#room.code,
      details: [state && words.board.round(state.round, state.rounds), isWatching && words.room.watching],
      notice: problem
        ? renderProblem(words, problem, () => session.dismissProblem())
        : banner && renderBanner(banner),
      onBack: stage === 'invited' ? () => session.goTo('start') : undefined,
      onFullScreen: isWatching && offersFullScreen ? toggleFullScreen : undefined,
      onMenu:
        stage === 'inside'
          ? () =>
              this.#dialogs.open(
                () => host.words.room.menu,
                () => this.#renderMenu(),
              )
          : undefined,
    });
  }

  #renderLobby(): TemplateResult {
    const [session, { words }, room] = [this.#session, this.#host, this.#room];
    const lobby = {
      freeSeats: room.seats.filter(({ free }) => free).length,
      summary: this.#renderSummary(),
      members: this.#renderMembers(),
    };
    if (session.stage === 'invited') {
      const name = { ...this.#page.name(), onEnter: () => void session.sit(this.#page.name().value) };
      return renderInvited(words, { ...lobby, name, isBusy: session.isBusy, onWatch: () => session.watch() });
    }
    const leave = {
      icon: DOOR,
      label: words.room.leave,
      part: 'leave-button',
      onClick: () => void session.leave(),
    };
    return renderWaiting(words, {
      ...lobby,
      invitation: renderInvitation(words, room.code, this.#links.viewOf(this.#page.invitation(room))),
      actions: button({ ...leave, text: true }),
    });
  }

  #renderSummary(): TemplateResult {
    const { settings, seats } = this.#room;
    const kind = kindOf({
      ...settings,
      ...settings.rules,
      players: seats.map(({ kind }) => kind),
      opener: 0,
    });
    return renderSettingsSummary(this.#host.words, settings, kind);
  }

  #renderMembers(): TemplateResult {
    const [session, { seats, seat }] = [this.#session, this.#room];
    const onGiveToBot = session.ticket!.ownerToken ? (at: number) => void session.giveToBot(at) : undefined;
    return renderMembers(this.#host.words, { seats, seat, onGiveToBot });
  }

  #renderMenu(): TemplateResult {
    const [session, { words }, room] = [this.#session, this.#host, this.#room];
    const { token, ownerToken } = session.ticket!;
    const own = words.room;
    const maySit =
      !token &&
      this.#page.maySit() &&
      (room.seats.some(({ free }) => free) ||
        session.saved.listed.some((saved) => saved.code === room.code && saved.token));
    const item = (icon: string, label: string, part: string, onClick: () => void): TemplateResult =>
      button({ icon, label, part, text: true, onClick });
    return html`${this.#renderSummary()} ${this.#renderMembers()}
    ${
      room.state
        ? html`<p class="note">${own.watchLink}</p>
            ${renderLink(words, own.inviteLink, this.#links.viewOf(this.#page.invitation(room)))}`
        : nothing
    }
    ${maySit ? item(PLAY, own.sit, 'sit-button', () => session.stopWatching()) : nothing}
    ${token || ownerToken ? item(PHONE, own.move, 'move-button', () => this.#openSeatLink()) : nothing}
    ${item(PREVIOUS, own.home, 'home-button', () => session.goTo('start'))}`;
  }

  #openSeatLink(): void {
    const [host, ticket] = [this.#host, this.#session.ticket!];
    // Secrets go to the server's own page, and never to one that an attribute names.
    const link = seatLink(this.#room.url, ticket);
    this.#dialogs.open(
      () => host.words.room.move,
      () => renderSeatLink(host.words, !!ticket.token, this.#links.viewOf(link, { isSecret: true })),
    );
  }

  #announce(): void {
    const [host, { room }, told] = [this.#host, this.#session, this.#told];
    const banner = bannerOf(host.words, this.#session)?.text;
    this.#told = { room, banner, free: room?.seats.map(({ free }) => !!free) };
    if (banner && banner !== told.banner) host.announce(banner);
    if (!room || room !== told.room) return;
    seatsOf(host.words, room.seats, room.seat).forEach(({ name }, seat) => {
      if (told.free![seat] && !room.seats[seat]!.free) host.announce(host.words.room.came(name));
    });
  }

  /** A screen with no Next button leaves the results by itself, once they have been read and no review is open. */
  #followLater(): void {
    const { source, room } = this.#session;
    if (!source?.showsResults || room!.nextRound) {
      clearTimeout(this.#followTimer);
      this.#followTimer = undefined;
      return;
    }
    const follow = (): void => {
      const board = this.#host.renderRoot.querySelector('hexacodo-board')?.shadowRoot;
      const isReading = board && !board.querySelector(':not([inert]) > [part~="results"]');
      this.#followTimer = setTimeout(follow, FOLLOW_MS);
      if (!this.#session.source!.isBehind || isReading) return;
      clearTimeout(this.#followTimer);
      this.#followTimer = undefined;
      this.#session.source!.goOn();
    };
    this.#followTimer ??= setTimeout(follow, READING_MS);
  }
}
