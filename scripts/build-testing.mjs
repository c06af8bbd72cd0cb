import { mkdir, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { licenceBanner } from './licence-banner.mjs';

/** Bundles the simulator: `index.js` for the test's thread, `thread.js` for executions. */
export async function buildTesting() {
  const { outputFiles, metafile } = await build({
    entryPoints: { index: 'src/testing/index.ts', thread: 'src/testing/thread/main.ts' },
    outdir: 'dist/testing',
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    external: ['gas-local'],
    metafile: true,
    write: false,
  });
  const banner = licenceBanner(Object.keys(metafile.inputs));
  await mkdir('dist/testing', { recursive: true });
  await Promise.all(outputFiles.map(({ path, text }) => writeFile(path, banner + text)));
}
