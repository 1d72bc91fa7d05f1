// Goes before the worker in the build for Node, and gives a thread the face of a Web Worker.
'use strict';

const { parentPort } = require('node:worker_threads');

globalThis.postMessage = (message, { transfer }) => parentPort.postMessage(message, transfer);
globalThis.addEventListener = (type, listener) => {
  if (type === 'message') parentPort.on('message', (data) => listener({ data }));
  if (type === 'unhandledrejection') {
    process.on('unhandledRejection', (reason) => listener({ reason }));
  }
};
