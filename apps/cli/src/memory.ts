import { setFlagsFromString } from 'node:v8'

/**
 * By default V8 optimises much of Prisma's WebAssembly after a few queries, which takes 70 MB and a second of processor
 * time for no gain. With a larger budget only code that is really hot, such as the sandbox's, is optimised.
 */
export function optimiseOnlyHotWasm(): void {
  setFlagsFromString('--wasm-tiering-budget=1000000000')
}

/** Nearly all that a start allocates lives on, which V8 takes for a reason to grow its young generation by 30 MB. */
export async function startWithSmallHeap<T>(start: () => Promise<T>): Promise<T> {
  setFlagsFromString('--semi-space-growth-factor=1')
  try {
    return await start()
  } finally {
    setFlagsFromString('--semi-space-growth-factor=2')
  }
}
