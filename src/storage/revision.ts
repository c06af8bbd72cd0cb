import { byteLength, DATA_LIMIT, type Json } from '../common/data';
import { JobBrokerError } from '../common/errors';
import type { BlobRef, Payload } from '../model/payload';
import { type Blobs, fileName, type NewBlob, propertyBytes } from './blobs';
import { type Decoded, decodeText, encodeText, FORMAT } from './codec';
import { upgradePage } from './upgrade/format-1';
import { attachmentKey } from './keys';
import { type Entry, pageEntries, type PageRef, type StoredPage } from './map/page';
import type { Root } from './root';
import { addUsage, type Space, type Usage, usageOf } from './space';
import { Tree } from './map/tree';

/** A payload that lies apart, and how many records hold it. */
export interface Attachment {
  blob: BlobRef;
  holders: number;
}

/** A file costs several slow calls, so with overflow larger values share pages. */
const INLINE_BYTES = { properties: 8 * 1024, overflow: 32 * 1024 };

/** The store as one root shows it, and the changes to it that a commit would write. */
export class Revision {
  readonly tree: Tree;
  readonly added = new Map<number, NewBlob>();
  /** To delete once the commit no longer names them. */
  readonly dropped: BlobRef[] = [];
  readonly bytesAtStart: number;
  /** Property bytes of the blobs to write, which stand beside the old ones until the commit. */
  bytesAdded = 0;
  /** The root has been written again since it was read, with a note about triggers. */
  isNoted = false;
  /** Called before a page is read, by a reader that keeps to a budget of calls. It may throw. */
  beforeRead?: (page: PageRef) => void;
  private readonly prepared = new Map<number, NewBlob>();

  constructor(
    readonly root: Root,
    /** The root property as it was read. */
    readonly stored: string | null,
    readonly blobs: Blobs,
    readonly space: Space,
    /** Pages never change, so an execution reads each at most once. */
    readonly pageCache: Map<number, Entry[]>,
    spill?: BlobRef,
  ) {
    this.tree = new Tree(root.pages, root.buffer, (page) => this.loadPage(page));
    this.bytesAtStart = this.usage().properties + (spill ? propertyBytes(spill) : 0);
    if (spill) this.dropped.push(spill);
  }

  usage(): Usage {
    return usageOf(this.tree.pages, this.root.attached);
  }

  /** Whether properties take `bytes` more, both during the commit and after it. */
  hasRoomFor(bytes: number): boolean {
    return this.bytesAtStart + this.bytesAdded + bytes <= this.space.peak;
  }

  /** Whether blobs of this size go to the overflow folder. */
  overflows(bytes: number): boolean {
    if (!this.blobs.folder) return false;
    const used = this.usage().properties + bytes;
    return !this.hasRoomFor(bytes) || used > this.space.overflowsAt(bytes);
  }

  /** Names a blob. It is written only if it is then added. */
  prepare(text: string, raw: number, inFile: boolean): NewBlob {
    const id = this.root.nextBlobId++;
    const file = inFile ? fileName(this.root.tag, id) : undefined;
    return { ref: { id, bytes: byteLength(text), raw, file }, text };
  }

  add(blob: NewBlob): void {
    this.added.set(blob.ref.id, blob);
    this.bytesAdded += propertyBytes(blob.ref);
  }

  drop(ref: BlobRef): void {
    if (this.added.delete(ref.id)) this.bytesAdded -= propertyBytes(ref);
    else this.dropped.push(ref);
  }

  payloadOf(value: Json | undefined): Payload | undefined {
    if (value === undefined) return undefined;
    const json = JSON.stringify(value);
    if (json.length <= INLINE_BYTES[this.blobs.folder ? 'overflow' : 'properties'])
      return { value };
    const isHuge = this.blobs.folder && json.length > DATA_LIMIT;
    const compressed = isHuge ? undefined : encodeText(json, 'compressed');
    const blob =
      compressed && !this.overflows(compressed.length)
        ? this.prepare(compressed, json.length, false)
        : this.prepare(encodeText(json, 'plain'), json.length, true);
    this.prepared.set(blob.ref.id, blob);
    return { blob: blob.ref };
  }

  valueOf(payload: Payload | undefined): Json | undefined {
    if (!payload || 'value' in payload) return payload?.value;
    const prepared = this.prepared.get(payload.blob.id);
    return (
      prepared ? decodeText<Json>(prepared.text, 'New data') : this.readBlob<Json>(payload.blob)
    ).value;
  }

  /** Counts the records that hold a payload. It is stored for as long as one does. */
  countHolders(blob: BlobRef, change: 1 | -1): void {
    const key = attachmentKey(blob.id);
    const before = this.tree.get<Attachment>(key)?.holders ?? 0;
    const attachment: Attachment = { blob, holders: before + change };
    if (before > 0 && attachment.holders > 0) return this.tree.update(key, attachment);
    this.root.attached = addUsage(this.root.attached, blob, change);
    if (change < 0) {
      this.tree.remove(key);
      return this.drop(blob);
    }
    this.tree.insert(key, attachment);
    const prepared = this.prepared.get(blob.id);
    const droppedAt = this.dropped.findIndex(({ id }) => id === blob.id);
    if (prepared) this.add(prepared);
    else if (droppedAt >= 0) this.dropped.splice(droppedAt, 1);
  }

  /** In another folder every file would look deleted, and its jobs would be failed. */
  checkFolder(): void {
    const id = this.blobs.requireFolder().id();
    if ((this.root.folder ??= id) === id) return;
    throw new JobBrokerError(
      'SETTINGS_MISSING',
      `Jobs lie in the overflow folder ${this.root.folder}, but "overflow" now gives ${id}. ` +
        'They are kept. Go back to the first folder until they have finished.',
    );
  }

  private readBlob<T>(ref: BlobRef): Decoded<T> {
    if (ref.file) this.checkFolder();
    return this.blobs.read(ref);
  }

  private loadPage(page: PageRef): Entry[] {
    const cached = this.pageCache.get(page.id);
    if (cached) return cached;
    this.beforeRead?.(page);
    const { value, format } = this.readBlob<StoredPage>(page);
    const stored = pageEntries(value);
    const entries =
      format < FORMAT ? upgradePage(stored, this.root.migratedAt ?? Date.now()) : stored;
    this.pageCache.set(page.id, entries);
    return entries;
  }
}
