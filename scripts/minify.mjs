/** Every execution loads the whole library, so it is made as small as it safely can be. */
import { createRequire } from 'node:module';
import { relative, sep } from 'node:path';
import { parse, tokenizer, tokTypes } from 'acorn';
import { transformSync } from 'esbuild';
import { minify } from 'terser';

// `import` would first scan all 9 MB of the compiler for its exports.
const ts = createRequire(import.meta.url)('typescript');

/**
 * The interfaces whose property names may be shortened, like those of classes. One belongs here only
 * if its objects never come from a host, go to one, or are stored. Leaving one out costs only bytes.
 * Each name must be that of one interface only.
 */
const INTERNAL_TYPES = [
  ...['Broker', 'View', 'Transaction', 'Degrade', 'Salvage'],
  ...['TransactOptions', 'CommitRequest', 'WakeUpRequest', 'PollRequest'],
  ...['Worker', 'Claim', 'InHand', 'Backlog', 'Wait', 'BulkItem', 'FetchItem', 'WorkflowHost'],
];

/**
 * Apps Script reads no source map. These functions refuse the commonest slips in a host's input, so
 * their names are the ones that its stack traces show.
 */
const KEPT_FUNCTIONS = /^parse(Duration|Instant|Zone|Cron)$/;

const SHARED_BUILT_INS = [
  ...['max', 'min', 'ceil', 'floor', 'round', 'abs'].map((name) => `Math.${name}`),
  ...['entries', 'keys', 'assign', 'fromEntries'].map((name) => `Object.${name}`),
  ...['JSON.stringify', 'JSON.parse', 'Array.isArray'],
];

function walk(file, visit) {
  const descend = (node, parent) => {
    visit(node, parent);
    ts.forEachChild(node, (child) => descend(child, node));
  };
  descend(file);
}

function countsOf(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/**
 * The property names that only classes and INTERNAL_TYPES declare. A name is left alone if any other
 * type has it, be that ours, the language's or Google's, or if a global has it or a text spells it.
 */
function internalProperties(code) {
  const [internal, others, typesMet] = [new Set(), new Set(), new Set()];
  walk(ts.createSourceFile('bundle.js', code, ts.ScriptTarget.Latest), (node, parent) => {
    if (ts.isStringLiteralLike(node)) others.add(node.text);
    if (ts.isMethodDeclaration(node) && ts.isClassLike(parent)) internal.add(node.name.text);
  });

  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  for (const file of ts.createProgram(fileNames, options).getSourceFiles()) {
    const path = relative('.', file.fileName).replaceAll(sep, '/');
    // Google's advanced services are never called.
    if (path.includes('google-apps-script/apis/')) continue;
    const isOurs = path.startsWith('src/');
    walk(file, (node, parent) => {
      const name = node.name?.text;
      if (isOurs && ts.isInterfaceDeclaration(node) && INTERNAL_TYPES.includes(name)) {
        if (typesMet.has(name)) throw new Error(`${path} has a second interface named ${name}.`);
        typesMet.add(name);
      } else if (ts.isClassElement(node) || (ts.isParameter(node) && node.modifiers)) {
        if (isOurs) internal.add(name);
      } else if (ts.isTypeElement(node)) {
        const isInternal = isOurs && INTERNAL_TYPES.includes(parent.name?.text);
        (isInternal ? internal : others).add(name);
      } else if (!isOurs && (ts.isVariableDeclaration(node) || ts.isFunctionDeclaration(node))) {
        others.add(name);
      }
    });
  }
  return [...internal].filter((name) => name && !others.has(name));
}

/**
 * The bundled module as an expression whose value is `JobBroker`. Terser turns a function into a
 * shorter arrow only if it is an expression. So a module that calls a function of its own while it
 * loads must declare that function first.
 */
export function asExpression(module) {
  const statements = parse(module, { ecmaVersion: 2019, sourceType: 'module' }).body.map((node) => {
    const text = node.type === 'ExportNamedDeclaration' ? '' : module.slice(node.start, node.end);
    const name = node.type === 'FunctionDeclaration' && node.id.name;
    return name && !KEPT_FUNCTIONS.test(name)
      ? `var ${name} = ${text.replace(` ${name}(`, '(')};`
      : text;
  });
  // As a parameter, `undefined` is shortened like any other name.
  return `(function (undefined) {\n'use strict';\n${statements.join('\n')}\nreturn JobBroker;\n})()`;
}

const tokensOf = (code) => [...tokenizer(code, { ecmaVersion: 2019 })];

function replaceTokens(code, tokens, replacementOf) {
  let [changed, from] = ['', 0];
  for (const token of tokens) {
    changed += code.slice(from, token.start) + replacementOf(token);
    from = token.end;
  }
  return changed + code.slice(from);
}

/** Writes each text that stands several times only once, which terser does not do. */
function withSharedTexts(expression) {
  const tokens = tokensOf(expression);
  const isKey = (index) =>
    [tokTypes.braceL, tokTypes.comma].includes(tokens[index - 1].type) &&
    tokens[index + 1].type === tokTypes.colon;
  const texts = tokens.filter(({ type }, index) => type === tokTypes.string && !isKey(index));
  const shared = [...countsOf(texts.map(({ value }) => value))]
    .filter(([text, count]) => (count - 1) * text.length > 12)
    .map(([text]) => text);
  const code = replaceTokens(
    expression,
    texts.filter(({ value }) => shared.includes(value)),
    ({ value }) => ` $text${shared.indexOf(value)} `,
  );
  const names = shared.map((_, index) => `$text${index}`);
  return `(([${names}]) => ${code})(${JSON.stringify(shared)})`;
}

/** Gives a short name to the built-in functions that are called most. None of them uses `this`. */
function withSharedBuiltIns(expression) {
  const nameOf = (path) => `$${path.replace('.', '')}`;
  const define = Object.fromEntries(SHARED_BUILT_INS.map((path) => [path, nameOf(path)]));
  const { code } = transformSync(expression, { define });
  return `((${SHARED_BUILT_INS.map(nameOf)}) => { return ${code} })(${SHARED_BUILT_INS})`;
}

/** Bundlers keep a class whole, so croner would bring its search for earlier dates. */
function withoutUnusedMethods(code, internalNames) {
  const methods = [];
  walk(ts.createSourceFile('bundle.js', code, ts.ScriptTarget.Latest), (node, parent) => {
    const isMethod = ts.isMethodDeclaration(node) && ts.isClassLike(parent);
    if (isMethod && internalNames.includes(node.name.text)) methods.push(node);
  });
  for (;;) {
    const mentions = countsOf(code.match(/[\w$]+/g));
    const unused = methods.find(({ name }) => mentions.get(name.text) === 1);
    if (!unused) return code;
    // Spaces keep the other methods where they were found.
    code = code.slice(0, unused.pos).padEnd(unused.end) + code.slice(unused.end);
  }
}

/** `let` is shorter, and terser joins neighbouring declarations only if they are of one kind. */
function withoutConst(code) {
  // The tokenizer also takes a property named `const` for the keyword.
  const keywords = tokensOf(code).filter(
    ({ type, start, end }) =>
      type === tokTypes._const && /^[^.]const $/s.test(code.slice(start - 1, end + 1)),
  );
  return replaceTokens(code, keywords, () => 'let');
}

export async function minifyExpression(expression) {
  const internalNames = internalProperties(expression);
  const regex = new RegExp(`^(${internalNames.join('|')})$`);
  const used = withSharedBuiltIns(withoutUnusedMethods(expression, internalNames));
  const prepared = withSharedTexts(withoutConst(used));
  const { code } = await minify(`JobBroker = ${prepared}`, {
    ecma: 2019,
    keep_fnames: KEPT_FUNCTIONS,
    compress: { unsafe_undefined: true, unsafe_arrows: true, unsafe_methods: true, passes: 2 },
    mangle: { properties: { builtins: true, regex } },
    format: { ascii_only: true },
  });
  return code.slice('JobBroker='.length, -';'.length);
}
