// fflate's scratch arrays set off full collections, which cost little here and much beside the heap of a build.
import { zipSync } from 'fflate';
import { parentPort, workerData } from 'node:worker_threads';

parentPort?.postMessage(zipSync(workerData.files, { level: 6, mem: 1, mtime: workerData.mtime }));
