import { Link } from '@tanstack/react-router'

const PLACES = [
  { kind: 'model', key: 'models', label: 'Models', to: '/settings/models' },
  { kind: 'secret', key: 'secrets', label: 'Secrets', to: '/settings/secrets' },
  { kind: 'variable', key: 'variables', label: 'Variables', to: '/settings/variables' },
  { kind: 'connection', key: 'connections', label: 'Connections', to: '/settings/connections' },
  { kind: 'mcpServer', key: 'mcpServers', label: 'MCP servers', to: '/settings/connections' },
  { kind: 'knowledge', key: 'knowledge', label: 'Knowledge', to: '/knowledge' },
  { kind: 'agent', key: 'agents', label: 'Agents', to: '/agents' },
] as const

/** What agents need and a file does not hold, by the page on which it is set up. */
export function NeededList({ namesOf }: { namesOf(place: (typeof PLACES)[number]): string[] }) {
  return PLACES.filter((place) => namesOf(place).length > 0).map((place) => (
    <p key={place.key} className="mt-1 text-ink">
      <Link to={place.to} target="_blank" className="underline underline-offset-2">
        {place.label}
      </Link>
      : <code>{namesOf(place).join(', ')}</code>
    </p>
  ))
}
