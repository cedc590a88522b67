import type { Peers } from '@skein/store'
import type { TextPiece } from './feed.ts'

/** What happened to a root run. `ended` lists the spans whose text is stale, or `all` of them. */
export type News = { runId: string; piece?: TextPiece; ended?: number[] | 'all' }

const TOPIC = 'runs'
const TEXT_DELAY_MS = 40

/** Gives the function that tells every process, this one too. Model text goes a few words at a time. */
export function relayNews(peers: Peers, hear: (news: News) => void): (news: News) => void {
  if (peers.alone) return hear
  let batch: News[] = []
  let timer: NodeJS.Timeout | undefined
  function send() {
    clearTimeout(timer)
    timer = undefined
    const sending = batch
    batch = []
    void peers.publish(TOPIC, sending)
  }
  peers.subscribe<News[]>(TOPIC, (heard) => heard.forEach(hear))
  return (news) => {
    batch.push(news)
    if (news.piece) timer ??= setTimeout(send, TEXT_DELAY_MS)
    else send()
  }
}
