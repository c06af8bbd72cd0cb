/** The standing wake-up, for places that cannot create triggers. */
import { type Broker, scopeOf, storeOf } from '../broker/broker';
import type { State } from '../model/state';
import { idsOf, retire } from '../model/wake-ups';
import { randomId } from '../platform/text';
import { transact } from '../transactions/transact';
import type { Transaction } from '../transactions/transaction';

const FORMER_OWNERS = 3;

/** The triggers that this account left in a shared store when another took it over. */
export function triggersLeftBy({ formerOwners = [] }: State, owner: string | undefined): string[] {
  return formerOwners.filter((it) => it.owner === owner).flatMap(({ triggers }) => triggers);
}

/** The last owner's triggers are out of our reach. Its next worker deletes them. */
function takeOver({ state, records }: Transaction, ownerToken: string | undefined): void {
  const { owner, wake, formerOwners = [] } = state;
  const last = owner ? [{ owner, triggers: [...(wake.retired ?? []), ...idsOf(wake)] }] : [];
  state.wake = {};
  retire(state.wake, triggersLeftBy(state, ownerToken));
  const others = [...formerOwners.filter((it) => it.owner !== ownerToken), ...last];
  state.formerOwners = others.length > 0 ? others.slice(-FORMER_OWNERS) : undefined;
  state.owner = ownerToken;
  const { root } = records.revision;
  if (root.triggerNote?.owner !== ownerToken) delete root.triggerNote;
}

export function install(broker: Broker, every: number): void {
  // A shared store that cannot be opened is refused before the token is stored.
  storeOf(broker);
  const takeToken = ({ state }: Transaction) => (state.ownerToken ??= randomId());
  const ownerToken =
    scopeOf(broker) === 'shared'
      ? transact(broker, 'change', takeToken, { scope: 'private' })
      : undefined;
  const change = (tx: Transaction) => tx.state.owner !== ownerToken && takeOver(tx, ownerToken);
  // A worker that came between the two changes took the token for a former owner's, and deleted it.
  const restoreToken = ({ state }: Transaction) =>
    !state.ownerToken && (state.ownerToken = ownerToken);
  do transact(broker, 'change', change, { wakeUps: () => ({ install: every, audit: true }) });
  while (ownerToken && transact(broker, 'change', restoreToken, { scope: 'private' }));
}

export function uninstall(broker: Broker): void {
  const change = ({ state }: Transaction) => {
    // It is deleted now, or by its owner's next worker.
    retire(state.wake, [state.wake.standing?.id]);
    delete state.wake.standing;
    if (scopeOf(broker) === 'private') delete state.ownerToken;
  };
  transact(broker, 'change', change, { wakeUps: () => ({ audit: true }) });
}
