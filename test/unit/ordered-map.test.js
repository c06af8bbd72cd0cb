const fc = require('fast-check');
const {
  entryOf,
  pageEntries,
  stretchesOf,
  toStoredPage,
} = require('../../src/storage/map/page.ts');
const { Tree } = require('../../src/storage/map/tree.ts');

const key = fc.string({ unit: fc.constantFrom('a', 'b', '/', 'é'), minLength: 1, maxLength: 4 });
const sorted = (map) => [...map].sort(([a], [b]) => (a < b ? -1 : 1));

const entriesOf = (pairs) => pairs.map(([name, value]) => entryOf(name, value));
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const reread = (entries) => pageEntries(throughJson(toStoredPage(entries)));
const pairsOf = (entries) => entries.map((entry) => [entry.key, entry.value]);

/** A tree over pages of about three entries each, and the list of the pages that it has read. */
function treeOf(map) {
  const pages = stretchesOf(entriesOf(sorted(map)), () => 24).map((entries, id) => ({
    id,
    first: entries[0].key,
    entries,
  }));
  const read = [];
  return { read, tree: new Tree(pages, [], (page) => (read.push(page.id), page.entries)) };
}

test('the tree gives what a sorted map would, over any pages and buffered writes', () => {
  const writes = fc.array(fc.tuple(key, fc.option(fc.nat(99))));
  const check = (keys, changes, prefix, from) => {
    const map = new Map(keys.map((it, index) => [it, index]));
    const { tree } = treeOf(map);
    for (const [name, value] of changes) {
      if (value !== null) tree[map.has(name) ? 'update' : 'insert'](name, value);
      else if (map.has(name)) tree.remove(name);
      if (value === null) map.delete(name);
      else map.set(name, value);
    }
    const all = [...keys, ...changes.map(([name]) => name)];
    expect(all.map((name) => tree.get(name))).toEqual(all.map((name) => map.get(name)));
    const expected = sorted(map)
      .map(([name]) => name)
      .filter((name) => name.startsWith(prefix));
    expect([...tree.keys(prefix)]).toEqual(expected);
    expect([...tree.keys(prefix, { reverse: true, count: expected.length })]).toEqual(
      expected.toReversed(),
    );
    expect([...tree.keys(prefix, { from: prefix + from })]).toEqual(
      expected.filter((name) => name >= prefix + from),
    );
  };
  const prefix = fc.constantFrom('', 'a', 'b/');
  fc.assert(
    fc.property(fc.array(key, { maxLength: 40, size: 'max' }), writes, prefix, key, check),
    { seed: 1 },
  );
});

test('a write reads no page, and a look-up or the first key reads one', () => {
  const { tree, read } = treeOf(new Map(Array.from({ length: 90 }, (_, n) => [`k${n + 10}`, n])));
  tree.insert('k0', 1);
  tree.remove('k99');
  expect(read).toEqual([]);
  expect(tree.get('k50')).toBe(40);
  expect(read).toHaveLength(1);
  read.length = 0;
  expect(tree.keys('k', { from: 'k70' }).next().value).toBe('k70');
  expect(new Set(read).size).toBe(1);
});

test('keys that are removed while others are being taken do not come', () => {
  const { tree } = treeOf(new Map(['a', 'c', 'e', 'g'].map((name) => [name, 0])));
  for (const name of ['b', 'd']) tree.insert(name, 0);
  tree.update('g', 1);
  const keys = tree.keys('');
  expect(keys.next().value).toBe('a');
  for (const name of ['b', 'c', 'g']) tree.remove(name);
  expect([...keys]).toEqual(['d', 'e']);
});

test('a page keeps any keys and values, also when it is rewritten without being looked at', () => {
  const check = (given) => {
    const pairs = throughJson(sorted(new Map(given)));
    const entries = reread(reread(entriesOf(pairs)));
    expect(JSON.stringify(pairsOf(entries))).toBe(JSON.stringify(pairs));
    expect(entries.map(({ weight }) => weight)).toEqual(
      pairs.map(([, value]) => JSON.stringify(value).length + 6),
    );
  };
  fc.assert(fc.property(fc.array(fc.tuple(key, fc.jsonValue({ maxDepth: 3 }))), check), {
    seed: 1,
    numRuns: 50,
  });
});

test('a page keeps a key named __proto__ as data', () => {
  const text = '{"__proto__":{"a":1},"b":[{"__proto__":2}]}';
  const [{ value }] = reread(entriesOf([['k', JSON.parse(text)]]));
  expect(JSON.stringify(value)).toBe(text);
});

test('a page keeps whole numbers of any size exactly, and stores close ones in less room', () => {
  const timed = (numbers) => numbers.map((at, n) => [`k${n + 100}`, { at }]);
  const check = (first, steps) => {
    const pairs = timed(steps.map((step) => first + step));
    expect(pairsOf(reread(entriesOf(pairs)))).toEqual(pairs);
  };
  const step = fc.oneof({ arbitrary: fc.nat(), weight: 30 }, fc.maxSafeInteger());
  fc.assert(fc.property(fc.maxSafeInteger(), fc.array(step, { minLength: 8 }), check), { seed: 1 });

  const times = Array.from({ length: 100 }, (_, n) => 1_800_000_000_000 + 71 * n);
  const { columns } = toStoredPage(entriesOf(timed(times)));
  expect(JSON.stringify(columns).length).toBeLessThan(JSON.stringify(times).length / 3);
});
