import { expect } from 'vitest'
import { restClient } from './index.ts'

/** Two installations' worth of steps. `org` is what `otherOrg` gives. */
export function importsInto(skein, org) {
  const stateOf = async () => ({
    bundle: await org.ok('GET', '/export'),
    agents: await org.ok('GET', '/agents'),
    connections: await org.ok('GET', '/connections'),
    audit: await org.trpc.team.audit.query({}),
  })

  /** A dry run and then the import, which must agree. Neither a dry run nor a refused import may change anything. */
  async function send(body, client = org) {
    const before = await stateOf()
    const dry = await client.ok('POST', '/agents:dry-run', body)
    expect(await stateOf()).toEqual(before)
    const { status, body: answer } = await client.api('POST', '/agents:import', body)
    expect({ ok: dry.ok, answer }).toEqual({ ok: status === 200, answer })
    if (dry.ok) expect(answer.changes ?? []).toEqual(dry.changes.filter(({ kind }) => kind !== 'agent'))
    else {
      expect(dry.refusals).toContainEqual({ code: answer.code, message: answer.detail })
      expect(await stateOf()).toEqual(before)
    }
    return { status, dry, ...answer }
  }

  return {
    push: send,
    deploy: (bundle, client = org) => send({ ...bundle, deploy: true }, client),
    async keyWith(rights, agents?) {
      const { key } = await org.trpc.keys.create.mutate({ name: `key ${crypto.randomUUID()}`, rights, agents })
      return restClient(skein.origin, org.slug, key)
    },
  }
}

/** Such as `{ 'trigger nightly': 'new', gate: 'same' }`, without the agents. */
export const effectsOf = ({ changes = [] }) =>
  Object.fromEntries(changes.map(({ kind, name, effect }) => [kind === 'gate' ? kind : `${kind} ${name}`, effect]))
