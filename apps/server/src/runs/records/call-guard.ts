import { listsHost } from '@skein/connectors/http'
import type { CallGuard } from '@skein/engine'
import { canonicalText, commonSettings, own } from '@skein/flow'
import { hashOfText } from '@skein/store/agents'
import { type CaseStubs, finderOf, keyOfPath, withoutPlainGroups } from './effect-stubs.ts'

const NOT_SENT = new Set([...Object.keys(commonSettings), 'description', 'approval'])

/** The same for two steps or tools of an agent that send the same, whatever they are called and whenever they run. */
export function fingerprintOfCall(agent: string, settings: object): string {
  const sent = Object.fromEntries(Object.entries(settings).filter(([key]) => !NOT_SENT.has(key)))
  return hashOfText(canonicalText([agent, sent]))
}

export function guardOf({ guard, holds = false, failures }: CaseStubs = {}): CallGuard | undefined {
  return (
    guard && {
      holds,
      failureOf: finderOf(failures),
      keyOf: (place) => keyOfPath(withoutPlainGroups(place).filter((part) => !part.startsWith('['))),
      judgeRead({ agent, settings, namesHidden, hosts: named }) {
        const trusted = namesHidden ? own(guard.trusted, fingerprintOfCall(agent, settings)) : {}
        if (!trusted) return { reason: 'It is new or changed, and names a secret or context.' }
        const { server, connection = server }: { server?: string; connection?: string } = settings
        if (guard.barredServers?.some((name) => name === connection))
          return { reason: "Its MCP server is not one that the person's agent uses." }
        const hosts = trusted.hosts ?? guard.hosts
        if (hosts && !named.every((host) => listsHost(hosts, host)))
          return { reason: 'Its host is not one that the person wrote.' }
        return { hosts }
      },
    }
  )
}
