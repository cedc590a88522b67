// How long one user's heavy action makes another user wait.
import { fork } from 'node:child_process'
import { chain, expect, timed, watchTurns } from './support.js'

const nextMessage = (child) =>
  new Promise((resolve, reject) => {
    child.once('message', resolve).once('close', () => reject(new Error('The probes failed')))
  })

/**
 * Does `action` while another process keeps asking for a read of the database and for a three-step run. Gives a row
 * for a table: the action's time, the event loop's longest turn, each probe's longest wait, and the most processor time that the server's main
 * thread spent during one wait. That last figure holds on a busy machine too.
 */
export async function longestWaits(server, action) {
  if ((await server.api('GET', '/agents/probe')).status === 404) await server.deploy(chain('probe', 3))
  const { origin, key, pid } = server
  const probes = fork(new URL('probes.js', import.meta.url), [JSON.stringify({ origin, key, pid })])
  try {
    await nextMessage(probes)
    await watchTurns(server)
    const [ms, { read, run, busy }] = await Promise.all([
      timed(action).finally(() => probes.send('stop')),
      nextMessage(probes),
    ])
    return {
      'action ms': Math.round(ms),
      'longest block': Math.round(await watchTurns(server)),
      'a read waits': Math.round(read),
      'a run waits': Math.round(run),
      'processor ms in a wait': Math.round(busy),
    }
  } finally {
    probes.kill()
  }
}

/** `measure` adds a row of `longestWaits`, and gives the action's result, which must pass `isRight`. */
export function waitsTable(server) {
  const rows = {}
  async function measure(name, action, isRight) {
    let result
    rows[name] = await longestWaits(server, async () => {
      result = await action()
    })
    expect(isRight(result), `another answer to: ${name}`)
    return result
  }
  return { rows, measure }
}
