// What another user waits while someone works with 1,100 agents.
import { longestWaits } from './blocks.js'
import { chain, expect, get, range } from './support.js'

export async function manyAgents(server) {
  const agents = range(1100).map((i) => chain(`agent-${i}`, 10))
  return {
    deploy: await longestWaits(server, () => server.deploy(...agents)),
    list: await longestWaits(server, async () => expect((await get(server, '/agents')).agents.length > 1100, 'all')),
  }
}
