import type { Peers } from '@skein/store'
import type { TextPiece } from './feed.ts'

/** What happened to a root run. `ended` lists the spans whose text is stale, or `all` of them. */
export type FeedUpdate = { runId: string; piece?: TextPiece; ended?: number[] | 'all' }

const TOPIC = 'runs'
const TEXT_DELAY_MS = 40

/** Gives the function that tells every process, this one too. Model text goes a few words at a time. */
export function relayUpdates(peers: Peers, receive: (update: FeedUpdate) => void): (update: FeedUpdate) => void {
  if (peers.alone) return receive
  let batch: FeedUpdate[] = []
  let timer: NodeJS.Timeout | undefined
  function send() {
    clearTimeout(timer)
    timer = undefined
    const sending = batch
    batch = []
    void peers.publish(TOPIC, sending)
  }
  peers.subscribe<FeedUpdate[]>(TOPIC, (updates) => updates.forEach(receive))
  return (update) => {
    batch.push(update)
    if (update.piece) timer ??= setTimeout(send, TEXT_DELAY_MS)
    else send()
  }
}
