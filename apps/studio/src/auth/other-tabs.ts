type News = 'signed-in' | 'signed-out'

const channel = new BroadcastChannel('skein.session')

/** The cookie that all tabs share has changed. */
export const tellOtherTabs = (news: News) => channel.postMessage(news)

export function listenToOtherTabs(listener: (news: News) => void, signal: AbortSignal): void {
  channel.addEventListener('message', ({ data }) => listener(data), { signal })
}
