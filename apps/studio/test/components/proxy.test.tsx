import { waitFor } from '@testing-library/react'
import { EventSource } from 'eventsource'
import { expect, onTestFinished, test, vi } from 'vitest'
import { newOrg, openStudio } from '../support/studio.tsx'

test("a live trace goes on after a proxy's error page", async () => {
  const org = await newOrg()
  await org.deploy({ format: 1, slug: 'flow' })
  const { id } = await org.ok('POST', '/agents/flow:execute', { input: {} })
  await openStudio(org.admin, '/agents')
  const { client } = await import('../../src/api/trpc.ts')
  const proxy = vi.fn(fetch).mockResolvedValueOnce(new Response('<h1>Bad Gateway</h1>', { status: 502 }))
  globalThis.EventSource = class extends EventSource {
    constructor(url) {
      super(new URL(url, location.origin), { fetch: proxy })
    }
  }
  const heard = []
  const watching = client.trace.watch.subscribe(
    { runId: id },
    { onData: ({ data }) => heard.push(data.type), onError: (error) => heard.push(error.message) },
  )
  onTestFinished(() => watching.unsubscribe())
  await waitFor(() => expect(heard).toContain('end'))
  expect(proxy).toHaveBeenCalledTimes(2)
})
