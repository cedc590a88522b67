import { QueryClientProvider } from '@tanstack/react-query'
import { RouterProvider } from '@tanstack/react-router'
import { cleanup, render } from '@testing-library/react'
import { userEvent } from '@testing-library/user-event'
import { EventSource } from 'eventsource'
import { toast } from 'sonner'
import { inject, onTestFinished, vi } from 'vitest'
import { browser, restClient } from '../../../server/test/support/clients.ts'

const origin = () => inject('origin')
const ask = async (path) => (await fetch(`${inject('control')}/${path}`)).json()

/** A new, empty organization: its REST calls (`ok`, `api`, `deploy`), an admin, and `member(role)` for more people. */
export async function newOrg() {
  const { slug, key } = await ask('')
  async function member(role) {
    const person = browser(origin, { 'x-skein-org': slug })
    return Object.assign(person, await ask(`${slug}/${role}`))
  }
  return { slug, ...restClient(origin, slug, key), member, admin: await member('admin') }
}

// This module is loaded again for each file, when `fetch` may still be the last tab's.
globalThis.nodeFetch ??= fetch
const { nodeFetch } = globalThis
let closeTab = () => {}

function closeBrowser() {
  closeTab()
  localStorage.clear()
  sessionStorage.clear()
}

/**
 * CodeMirror keeps the styles of every tab so far, under a symbol on the document. jsdom tries each rule on each element
 * that a query looks at, so they would make later tests ever slower.
 */
function removeEditorStyles() {
  const key = Object.getOwnPropertySymbols(document).find(({ description }) => description === 'styleSet')
  document[key]?.styleTag.remove()
  delete document[key]
}

/**
 * Loads the whole studio at `path`, signed in as `person`, and gives a user to drive it with. Calling it again is a
 * reload: the modules start afresh, and the browser's storage stays. Reach those modules with `await import(…)`.
 */
export async function openStudio(person, path) {
  closeTab()
  onTestFinished(closeBrowser)
  vi.resetModules()
  const tabFetch = (url, init) => {
    if (!String(url).startsWith('/') && !String(url).startsWith(location.origin)) return nodeFetch(url, init)
    const { pathname, search } = new URL(url, location.origin)
    const headers = new Headers(init?.headers)
    headers.set('cookie', person.cookie)
    return nodeFetch(origin() + pathname + search, { ...init, headers })
  }
  class TabEventSource extends EventSource {
    constructor(url) {
      super(new URL(url, location.origin), { fetch: tabFetch })
    }
  }
  Object.assign(globalThis, { fetch: tabFetch, EventSource: TabEventSource })
  history.replaceState(null, '', path)

  const { queryClient } = await import('../../src/api/query-client.ts')
  const { router } = await import('../../src/app/router.tsx')
  const { TooltipProvider } = await import('../../src/ui/index.ts')
  closeTab = () => {
    cleanup()
    // Libraries are not loaded afresh, and the next tab would be shown the toasts that are still up.
    toast.dismiss()
    removeEditorStyles()
    queryClient.clear()
    router.history.destroy()
    closeTab = () => {}
  }
  render(
    <QueryClientProvider client={queryClient}>
      <TooltipProvider>
        <RouterProvider router={router} />
      </TooltipProvider>
    </QueryClientProvider>,
  )
  return { user: userEvent.setup(), router, refresh: () => queryClient.invalidateQueries() }
}
