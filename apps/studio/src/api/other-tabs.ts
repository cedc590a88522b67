type TabMessage = 'signed-in' | 'signed-out'

const channel = new BroadcastChannel('skein.session')

/** The cookie that all tabs share has changed. */
export const tellOtherTabs = (message: TabMessage) => channel.postMessage(message)

export function listenToOtherTabs(listener: (message: TabMessage) => void, signal: AbortSignal): void {
  channel.addEventListener('message', ({ data }) => listener(data), { signal })
}
