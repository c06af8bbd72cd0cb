/** The jobs and batches that one call of a handler enqueues. Each is stored with the work that made it. */
import type { AttemptResult } from '../../model/attempt-result';
import { type BatchParams, type JobParams, nameOfSpec } from '../../model/job-spec';
import type { Workflow } from '../../workflows/workflow';
import type { StepScope } from './waits';

export type Child = JobParams | BatchParams;

export class Children {
  /** Those since the last `yield`. A failure drops them, since its retry will add them again. */
  private unconfirmed: Child[] = [];
  private confirmed: Child[] = [];
  private idsReported: number;

  constructor(
    /** The start of each child's id, and how many ids have been given out. */
    private readonly prefix: string,
    private ids: number,
  ) {
    this.idsReported = ids;
  }

  /** Returns the child's id. A workflow's child is recorded, so that it is not added again. */
  add(params: Child, step: StepScope | undefined, workflow: Workflow | undefined): string {
    const addTo = (list: Child[]) => {
      const childId = `${this.prefix}.${++this.ids}`;
      list.push(params.id === undefined ? { ...params, childId } : params);
      return params.id ?? childId;
    };
    if (step || !workflow) return addTo(step?.children ?? this.unconfirmed);
    return workflow.enqueueOnce(nameOfSpec(params.spec), () => addTo(this.confirmed));
  }

  /** The handler has turned out to be a workflow, so what it has enqueued so far is recorded too. */
  recordIn(workflow: Workflow): void {
    for (const child of this.unconfirmed.splice(0)) {
      workflow.enqueueOnce(nameOfSpec(child.spec), () => {
        this.confirmed.push(child);
        return (child.id ?? child.childId) as string;
      });
    }
  }

  confirm(children = this.unconfirmed.splice(0)): void {
    this.confirmed = this.confirmed.concat(children);
  }

  /** Moves the confirmed ones into a result. */
  report(result: AttemptResult): void {
    if (this.confirmed.length === 0) return;
    result.children = (result.children ?? []).concat(this.confirmed.splice(0));
    result.childIds = (result.childIds ?? 0) + this.ids - this.idsReported;
    this.idsReported = this.ids;
  }
}
