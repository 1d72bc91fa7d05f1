/** Builds the release away from the checkout, as someone with a fresh clone would. */
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { repoDir } from '../../scripts/paths.ts';

export const NPM_INSTALL = ['--prefer-offline', '--no-audit', '--no-fund'];

/** The checkout's own settings and programs must not reach what runs outside it. */
export function outsideEnv(): NodeJS.ProcessEnv {
  const { DIST, MAKEFLAGS, MAKELEVEL, FORCE_COLOR, NODE_OPTIONS, PATH = '', ...env } = process.env;
  const dirs = PATH.split(':').filter((dir) => !dir.includes('node_modules'));
  return { ...env, PATH: dirs.join(':'), npm_config_local_prefix: undefined };
}

/** Gives standard output. Rejects with all the output if the command fails or never ends. */
export async function run(cwd: string, [program = '', ...args]: string[], env = {}) {
  const options = { cwd, env: { ...outsideEnv(), ...env }, timeout: 600_000 };
  try {
    return (await promisify(execFile)(program, args, options)).stdout;
  } catch (error) {
    throw new Error(`${error}\n${(error as { stdout?: string }).stdout}`);
  }
}

/** Makes a repository whose one commit is the working tree, so that edits are tested too. */
export async function commitWorkingTree(dir: string): Promise<void> {
  const listed = await run(repoDir, ['git', 'ls-files', '-z', '-co', '--exclude-standard']);
  mkdirSync(dir);
  for (const path of listed.split('\0')) {
    if (path && existsSync(join(repoDir, path))) cpSync(join(repoDir, path), join(dir, path));
  }
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await run(dir, ['git', 'init', '--quiet', '--initial-branch=main']);
  await run(dir, ['git', 'add', '.']);
  await run(dir, ['git', ...settings.flatMap((s) => ['-c', s]), 'commit', '-qm', 'Snapshot']);
}

/** Clones `origin` into `dir`, runs `make package` there, and gives the folder of its files. */
export async function buildRelease(origin: string, dir: string, umask: string, TZ: string) {
  const script = `umask ${umask} && git clone --quiet "$0" "$1" && make -C "$1" package`;
  await run(origin, ['sh', '-c', script, origin, dir], { TZ, npm_config_prefer_offline: 'true' });
  return join(dir, 'release');
}
