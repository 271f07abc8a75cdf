import type { RoomMessages } from '../../locales/room.js';
import type { RoomSession } from '../../models/room/session.js';
import { hasSeatToSpare } from '../../views/room/members.js';
import type { Banner } from '../../views/room/notices.js';
import { seatsOf } from '../../views/seats/seats.js';

/** The one thing that the person in a room most needs to know, if there is any. */
export function bannerOf(words: RoomMessages, session: RoomSession): Banner | undefined {
  const { room, source, outage, ticket, saved } = session;
  const own = words.room;
  if (outage) return { text: own.outages[outage] };
  if (session.stage !== 'inside') return undefined;
  const { seats, seat, state } = room!;
  if (seat !== undefined && seats[seat]!.standIn) {
    const onClick = (): void => void session.takeBack();
    return { text: own.standIn, action: { label: own.takeBack, part: 'take-back-button', onClick } };
  }
  if (source!.isBehind) {
    const action = { label: own.goOn, part: 'go-on-button', onClick: () => source!.goOn() };
    return { text: session.isOwnTurn ? own.dealtYourTurn : own.dealt, action };
  }
  // The seat that holds up the match comes first.
  const away = (state && !state.over ? [state.view.turn, ...seats.keys()] : []).find(
    (at) => at !== seat && seats[at]?.away && seats[at].kind === 'human',
  );
  if (away !== undefined) {
    const give = { label: own.giveToBot, part: 'bot-button', onClick: () => void session.giveToBot(away) };
    const { name } = seatsOf(words, seats, seat)[away]!;
    const mayGive = ticket!.ownerToken && hasSeatToSpare(seats);
    return { text: own.isAway(name), action: mayGive ? give : undefined };
  }
  return ticket!.token && saved.isVolatile ? { text: own.unsaved } : undefined;
}
