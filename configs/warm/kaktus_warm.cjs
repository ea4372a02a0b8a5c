// Keeps a JavaScript program warm: each input gets new globals, modules and standard streams in one live Node.
// docs/languages.md describes the protocol.
'use strict';

const fs = require('fs');
const path = require('path');
const vm = require('vm');
const {createRequire} = require('module');
const {Readable, Writable} = require('stream');

const REQUESTS = 3;
const REPLIES = 4;
const NOTE = 5;
const OUT_OF_STEPS = 121;
const TRACING = 1;
const WATCHING = 2;
const REQUEST_BYTES = 512;
const EXIT = Symbol('exit');
const main = path.resolve(process.argv[2]);
const argumentCount = process.argv.length - 3;
const scripts = new Map();
let run = null;

function compile(file, text) {
  const code = text.replace(/^#!/, '//');
  scripts.set(file, new vm.Script(`(function (exports, require, module, __filename, __dirname) {${code}\n})`));
}

function scriptOf(file) {
  if (!scripts.has(file)) compile(file, fs.readFileSync(file, 'utf8'));
  return scripts.get(file);
}

const magnitude = value => Math.abs(value) < 2 ** 63 ? Math.floor(Math.abs(value)) : 2 ** 63;

function takeValue(probes, number, value) {
  const probe = probes[number] || (probes[number] = {first: 0, calls: 0, greatest: 0, signs: 0, nearest: 0});
  probe.greatest = Math.max(probe.greatest, magnitude(value));
  if (probe.calls++ % 2 === 0) {
    probe.first = value;
    return;
  }
  const distance = magnitude(value - probe.first);
  probe.nearest = probe.signs ? Math.min(probe.nearest, distance) : distance;
  probe.signs |= probe.first < value ? 1 : probe.first > value ? 4 : 2;
}

function profileOf(counts, probes, steps) {
  const sites = counts.map((count, site) => `\n@w${site} ${count}`);
  const values = probes.map((probe, number) => `\n@v${number} ${probe.greatest} ${probe.signs} ${probe.nearest}`);
  return `${sites.join('')}${values.join('')}\n@t${steps}\n`;
}

// Takes the text that kaktus has sent in place of the program's own. It calls kaktus_at in each of its blocks.
function takeEdit() {
  const note = fs.readFileSync(NOTE, 'utf8');
  const [maxSteps, , mode] = note.slice(0, note.indexOf('\n')).split(' ').map(Number);
  const counts = [];
  const probes = [];
  let steps = 0;
  const at = site => {
    if (++steps > maxSteps) run.process.exit(OUT_OF_STEPS);
    if (!mode) return;
    counts[site] = (counts[site] || 0) + 1;
    if (mode === TRACING && counts[site] === 1) fs.writeSync(2, `\n@k${site}\n`);
    if (mode === TRACING && (steps & (steps - 1)) === 0) fs.writeSync(2, `\n@s${steps}\n`);
  };
  const see = (number, value) => {
    if (typeof value === 'number' || typeof value === 'bigint') takeValue(probes, number, Number(value));
    return value;
  };
  if (mode === WATCHING) run.report = () => fs.writeSync(2, profileOf(counts, probes, steps));
  // A global of a context is slow to look up, and a constant is not.
  vm.runInContext('const [kaktus_at, kaktus_see] = globalThis.kaktus_probes',
                  Object.assign(run.context, {kaktus_probes: [at, see]}));
  compile(main, note.slice(note.indexOf('\n') + 1));
}

class Run {
  constructor(words) {
    this.hasExited = false;
    this.timers = [];
    this.modules = new Map();
    this.exitListeners = [];
    this.process = this.makeProcess(words);
    const {stdout, stderr} = this.process;
    const timer = start => (...parameters) => this.timers[this.timers.push(start(...parameters)) - 1];
    this.context = vm.createContext({
      process: this.process, console: new console.Console({stdout, stderr, colorMode: false}),
      setTimeout: timer(setTimeout), setInterval: timer(setInterval), clearTimeout, clearInterval,
      setImmediate, clearImmediate, queueMicrotask, Buffer, TextDecoder, TextEncoder, URL,
      performance: globalThis.performance, structuredClone: globalThis.structuredClone,
    });
    vm.runInContext('globalThis.global = globalThis', this.context);
  }

  makeProcess(words) {
    const stream = descriptor => Object.assign(new Writable({
      write: (bytes, _, done) => {
        for (let at = 0; at < bytes.length && !this.hasExited;) at += fs.writeSync(descriptor, bytes, at);
        done();
      },
    }), {fd: descriptor});
    const stdin = Object.assign(new Readable({
      read() {
        const bytes = Buffer.allocUnsafe(65536);
        const size = fs.readSync(0, bytes, 0, bytes.length, null);
        setImmediate(() => this.push(size > 0 ? bytes.subarray(0, size) : null));
      },
    }), {fd: 0});
    const on = (event, listener) => event === 'exit' && this.exitListeners.push(listener);
    const exit = code => {
      this.end(code);
      throw EXIT;
    };
    const own = {stdin, stdout: stream(1), stderr: stream(2), argv: [process.argv[0], main, ...words], exit, on,
                 once: on, openStdin: () => stdin.resume(), exitCode: undefined};
    return new Proxy(own, {get: (_, name) => (name in own ? own : process)[name]});
  }

  load(file) {
    if (this.modules.has(file)) return this.modules.get(file).exports;
    const module = {exports: {}};
    this.modules.set(file, module);
    const usual = createRequire(file);
    const ours = name => {
      if (name === 'process' || name === 'node:process') return this.process;
      if (name === 'console' || name === 'node:console') return this.context.console;
      return name.startsWith('.') ? this.load(usual.resolve(name)) : usual(name);
    };
    ours.main = this.modules.get(main);
    scriptOf(file).runInContext(this.context).call(module.exports, module.exports, ours, module, file, path.dirname(file));
    return module.exports;
  }

  // What the program prints after this is dropped.
  end(code) {
    if (this.hasExited) return;
    if (code !== undefined) this.process.exitCode = code;
    try {
      for (const listener of this.exitListeners.splice(0)) listener(this.process.exitCode || 0);
    } catch (error) {
      if (error !== EXIT) this.process.exitCode = 1;
    }
    this.hasExited = true;
    this.timers.forEach(clearTimeout);
    this.process.stdin.destroy();
  }
}

// The trace comes from the fresh run that confirms this.
process.on('uncaughtException', () => run.end(1));

// Node has nothing left to do, so the run is over.
process.on('beforeExit', () => {
  const reply = new BigInt64Array(3);
  if (run) {
    run.end();
    if (run.report) run.report();
    reply[0] = BigInt((run.process.exitCode & 255) << 8);
  }
  fs.writeSync(REPLIES, reply);
  const request = Buffer.alloc(REQUEST_BYTES);
  if (fs.readSync(REQUESTS, request, 0, REQUEST_BYTES, null) === 0) process.exit();
  run = new Run(request.toString().split('\0', argumentCount));
  setImmediate(() => {
    if (process.env.KAKTUS_EDITS) takeEdit();
    run.load(main);
  });
});

// A module with `import` does not compile here, and then runs cold.
try {
  scriptOf(main);
} catch (error) {
  process.exit(1);
}
