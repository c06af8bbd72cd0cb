/**
 * Brings the triggers in line with the plan. New ones are made before the commit and old ones
 * deleted after it, so at no moment is pending work without one. A stray that a kill leaves behind
 * starts a worker, which deletes it.
 */
import { type Scope, triggerFunctionOf } from '../broker/broker';
import { JobBrokerError, messageOf } from '../common/errors';
import { EXECUTION_LIMIT } from '../model/timing';
import { idsOf, type Role, ROLES, type WakeUp, type WakeUps } from '../model/wake-ups';
import { bestEffort } from '../platform/services';
import { TRIGGER_SLOTS } from '../platform/triggers';
import { logError, type Purpose, type Transaction } from '../transactions/transaction';
import { MINUTE } from '../time/duration';
import { ownsTriggers } from './ownership';
import {
  isMade,
  isNearQuota,
  isOverdue,
  mayLinger,
  needsMending,
  overdueRoles,
  type Plan,
  planWakeUps,
  wakeUpNeededAt,
  wasJustBusy,
} from './plan';
import { MOST_TRIGGERS, TriggerChanges } from './triggers';

/** What a change asks of the triggers, beyond a wake-up for pending work. */
export interface WakeUpRequest {
  /** A worker is leaving, so the triggers are checked and may slow down. */
  isLeaving?: boolean;
  /** The worker's account no longer runs the shared store, so the triggers are another's. */
  isDeposed?: boolean;
  /** Check the triggers against the real list. */
  audit?: boolean;
  /** The period of a standing wake-up to make. */
  install?: number;
  /** The host function for new triggers, if not the configured one. */
  triggerFunction?: string;
  /** How many extra triggers there should be. */
  extras?: number;
}

type Request = WakeUpRequest & { scope: Scope; purpose: Purpose };
type Live = Partial<Record<Role, WakeUp>>;

/** After a trigger could not be made, the ticker alone serves for this long. */
const REST = 30 * MINUTE;
const CREATE_WAITS = [100, 400];
/** Slots that extra triggers leave free, however many the host already uses. */
const SPARE_SLOTS = 4;
/** Each takes over half a second, during which callers wait for the lock. */
const EXTRAS_AT_ONCE = 3;

function noWakeUp({ scope, install }: Request, cause: string): JobBrokerError {
  const slots = 'If all 20 triggers are in use, delete some.';
  const refusal = (...sentences: string[]) => new JobBrokerError('NO_WAKE_UP', sentences.join(' '));
  if (install !== undefined) {
    const mend =
      "Call install() from a menu or the editor. An add-on needs install({ every: '1h' }), and " +
      'uninstall() before it changes that period.';
    return refusal('Nothing was installed.', cause, mend, slots);
  }
  const mend =
    scope === 'shared'
      ? 'The account that should run the jobs must call JobBroker.install().'
      : 'A simple trigger or an add-on cannot create triggers: call JobBroker.install() once from ' +
        `a menu or the editor. ${slots}`;
  return refusal('Nothing was stored: no wake-up would run it.', cause, mend);
}

class Reconciler {
  readonly changes: TriggerChanges;
  private readonly wake: WakeUps;
  private readonly handler: string;
  private readonly need: number | undefined;
  private readonly oneShotsOnly: boolean;
  private readonly overdue: Role[];

  constructor(
    private readonly tx: Transaction,
    private readonly request: Request,
  ) {
    const { broker, state, now } = tx;
    this.wake = state.wake;
    this.handler = request.triggerFunction ?? triggerFunctionOf(broker);
    this.need = wakeUpNeededAt(state, broker.settings, now);
    this.oneShotsOnly = isNearQuota(state, broker.settings, now);
    this.overdue = needsMending(state, now) ? overdueRoles(state.wake, now) : [];
    this.changes = new TriggerChanges(tx, request.scope, this.handler);
  }

  run(): void {
    const { tx, request, wake, changes, need } = this;
    const owns = () => ownsTriggers(tx, request.scope);
    const isChecked = request.audit ?? tx.records.revision.root.triggerNote;
    const audits = request.isLeaving || (isChecked && owns());
    if (audits) bestEffort(() => changes.list());
    const live = this.live();
    const plan = this.plan(live);
    const extras = this.extras(plan);
    const isAsPlanned =
      ROLES.every((role) => plan[role] === wake[role]) &&
      extras.kept.length === (wake.extras?.length ?? 0) &&
      extras.lacking === 0;
    if (!audits && isAsPlanned) return;

    // An alarm for other work may be a week away.
    const serves = (role: Role) =>
      live[role] && (live[role].every ?? live[role].at <= Math.max(need ?? 0, tx.now));
    const needsOne = request.purpose === 'add' && need !== undefined && !ROLES.some(serves);
    if (!audits && request.purpose !== 'work' && !owns()) {
      if (needsOne) throw noWakeUp(request, 'The shared store has no working wake-up.');
      return;
    }

    const { made, failure } = this.make(plan, live);
    const isInstallRefused = request.install !== undefined && !made.standing;
    const hasNone = !ROLES.some(
      (role) => made[role] && (made[role] !== live[role] || serves(role)),
    );
    if (failure !== undefined && (isInstallRefused || (needsOne && hasNone))) {
      changes.undo();
      throw noWakeUp(request, failure);
    }
    this.report(live, failure);
    // Nothing is given up for a replacement that does not exist.
    if (failure !== undefined) for (const role of ROLES) made[role] ??= wake[role];
    const added = failure === undefined ? this.makeExtras(extras.lacking) : [];
    this.save(made, [...extras.kept, ...added], failure);
  }

  private isUsable(wakeUp: WakeUp | undefined): wakeUp is WakeUp {
    return (
      wakeUp !== undefined && this.wake.handler === this.handler && !this.changes.isGone(wakeUp)
    );
  }

  /** The triggers in the root that can be relied on. */
  private live(): Live {
    const roles = ROLES.filter(
      (role) => this.isUsable(this.wake[role]) && !this.overdue.includes(role),
    );
    return Object.fromEntries(roles.map((role) => [role, this.wake[role]]));
  }

  private plan(live: Live): Plan {
    const { wake, need, oneShotsOnly } = this;
    const { now } = this.tx;
    const { install, isLeaving: slowDown } = this.request;
    const isResting = live.ticker && now < (wake.restUntil ?? 0);
    if (isResting && need !== undefined && install === undefined) return live;
    const every = install ?? wake.standing?.every;
    const standing = every === live.standing?.every ? live.standing : { at: now, every };
    const isWorker = this.request.purpose === 'work';
    return planWakeUps({ ...live, standing }, need, now, { slowDown, oneShotsOnly, isWorker });
  }

  private extras(plan: Plan): { kept: WakeUp[]; lacking: number } {
    const { wake, oneShotsOnly } = this;
    const { broker, now } = this.tx;
    const isBusy = oneShotsOnly ? this.need !== undefined : (plan.ticker ?? plan.standing);
    // A silent one-shot may mean that the quota is spent, and then its replacement would fail too.
    // So it keeps its place until the workers that could replace it have ended.
    const serves = (extra: WakeUp) =>
      extra.every ? !oneShotsOnly : !isOverdue(extra, now - EXECUTION_LIMIT);
    const live = isBusy ? (wake.extras ?? []).filter((it) => this.isUsable(it) && serves(it)) : [];
    const wanted = isBusy ? (this.request.extras ?? live.length) : 0;
    const mayAdd = !broker.cannotScale && !broker.triggerFailure;
    const lacking = mayAdd ? Math.max(0, Math.min(EXTRAS_AT_ONCE, wanted - live.length)) : 0;
    return { kept: live.slice(0, wanted), lacking };
  }

  /** Lists the triggers and writes the note. Returns why none can be created, if that is so. */
  private prepare(): string | undefined {
    try {
      if (!this.changes.listed) this.changes.list();
    } catch (error) {
      return messageOf(error);
    }
    this.changes.writeNote();
    return undefined;
  }

  /** Creates what the plan lacks. A role that cannot be filled is left out, with the reason. */
  private make(plan: Plan, live: Live): { made: Live; failure?: string } {
    const { broker } = this.tx;
    const { install, purpose } = this.request;
    const lacking = ROLES.filter((role) => plan[role] && !isMade(plan[role]));
    const made: Live = {};
    for (const role of ROLES) if (isMade(plan[role])) made[role] = plan[role];
    if (lacking.length === 0) return { made };

    // With a standing wake-up to rely on, this may well be a place that cannot create triggers.
    const isOptional = live.standing !== undefined && install === undefined;
    let failure = (isOptional ? broker.triggerFailure : undefined) ?? this.prepare();
    for (const role of failure === undefined ? lacking : []) {
      const isHasty = failure !== undefined || (isOptional && purpose !== 'work');
      try {
        made[role] = this.create(role, plan, live, isHasty ? [] : CREATE_WAITS);
      } catch (error) {
        failure ??= messageOf(error);
      }
    }
    if (failure !== undefined) broker.triggerFailure = failure;
    return { made, failure };
  }

  private create(role: Role, plan: Plan, live: Live, waits: number[]): WakeUp {
    const { changes, wake } = this;
    const when = plan[role] as Omit<WakeUp, 'id'>;
    try {
      return changes.create(when, waits);
    } catch (error) {
      // Where there is no slot for a second trigger, the backstop can serve as the standing one.
      const { backstop } = live;
      if (role === 'standing' && backstop && backstop.every === when.every && changes.mayBeFull()) {
        return backstop;
      }
      // All slots may be taken, and an add-on has only one. A trigger that does not work makes way,
      // and so does an alarm that has a ticker in front of it.
      const isSpare = (it: Role) =>
        it === 'alarm' && live.ticker ? plan.alarm !== live.alarm : !live[it];
      const isBehind = role === 'standing' || role === 'backstop';
      const candidates: Role[] = isBehind ? ['standing', 'backstop'] : [role];
      const spare = candidates.filter(isSpare).flatMap((it) => wake[it] ?? []);
      if (!spare[0] || !changes.mayBeFull() || changes.isGone(spare[0])) throw error;
      changes.removeNow(spare[0].id);
      return changes.create(when, CREATE_WAITS);
    }
  }

  /** Nothing relies on extra triggers, so a failure only means fewer workers. */
  private makeExtras(count: number): WakeUp[] {
    const { tx, changes } = this;
    const made: WakeUp[] = [];
    const when = { at: tx.now, every: this.oneShotsOnly ? undefined : MINUTE };
    // Triggers that this commit will retire still hold their slots. A later one makes up for that.
    const wantsMore = () => made.length < count && changes.countOurs() < MOST_TRIGGERS;
    if (count > 0 && this.prepare() === undefined) {
      bestEffort(() => {
        while (wantsMore() && changes.count() < TRIGGER_SLOTS - SPARE_SLOTS)
          made.push(changes.create(when, []));
      });
    }
    if (wantsMore()) tx.broker.cannotScale = true;
    return made;
  }

  private report(live: Live, failure: string | undefined): void {
    if (failure !== undefined) {
      if (!live.standing) logError(this.tx, `Jobs may start late. ${failure}`);
    } else if (ROLES.some((role) => this.wake[role] && !live[role]) && this.need !== undefined) {
      const mend = 'If this recurs, run JobBroker.doctor(globalThis).';
      logError(
        this.tx,
        `A trigger was deleted, disabled or overdue. It has been replaced. ${mend}`,
      );
    }
  }

  /** A trigger that a worker makes may be dead from birth, so the one that it replaces stays for now. */
  private predecessorOf(made: Live): WakeUp | undefined {
    const { wake, request } = this;
    const role = made.standing ? 'standing' : 'backstop';
    const isReplaced =
      request.purpose === 'work' && this.overdue.includes(role) && made[role] !== wake[role];
    const kept = [wake.predecessor, isReplaced ? wake[role] : undefined].find((it) =>
      this.isUsable(it),
    );
    return kept?.every === made[role]?.every ? kept : undefined;
  }

  /** Counts the times running that a caller has had to bring the ticker back just after it went. */
  private remadeWith(made: Live): number | undefined {
    const { wake, tx } = this;
    if (wake.ticker) return made.ticker || !mayLinger(wake) ? wake.remade : undefined;
    if (!made.ticker || this.request.purpose === 'work') return wake.remade;
    return wasJustBusy(tx.state, tx.now) ? (wake.remade ?? 0) + 1 : undefined;
  }

  private save(made: Live, extras: WakeUp[], failure: string | undefined): void {
    const { wake, changes, tx } = this;
    const next: WakeUps = {
      ...made,
      extras: extras.length > 0 ? extras : undefined,
      predecessor: this.predecessorOf(made),
      remade: this.remadeWith(made),
    };
    const kept = idsOf(next);
    if (kept.length > 0) {
      const keepsOldOnes = ROLES.some((role) => made[role] && made[role] === wake[role]);
      next.handler = keepsOldOnes ? wake.handler : this.handler;
      next.restUntil = failure === undefined ? wake.restUntil : tx.now + REST;
      next.lateAt = this.overdue.length > 0 ? tx.now : wake.lateAt;
    }
    changes.settleNote();
    changes.retire(idsOf(wake).filter((id) => !kept.includes(id)));
    next.retired = changes.retired.length > 0 ? changes.retired : undefined;
    tx.state.wake = next;
  }
}

/** Updates `state.wake`. The result finishes the work after the commit, or undoes it. */
export function reconcileWakeUps(tx: Transaction, request: Request): TriggerChanges {
  const reconciler = new Reconciler(tx, request);
  if (!request.isDeposed) reconciler.run();
  return reconciler.changes;
}
