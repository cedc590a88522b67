import type { Path } from '@skein/flow'
import { Link } from '@tanstack/react-router'
import { useCatalog } from '../draft/index.ts'
import { ChoiceSetting } from '../form/controls.tsx'

const LISTS = {
  models: { label: 'Model', page: '/settings/models' },
  knowledge: { label: 'Collection', page: '/knowledge' },
  mcpServers: { label: 'Server', page: '/settings/connections' },
} as const

type Props = { list: keyof typeof LISTS; path: Path; onChange?(name: string): void }

/** One of the organization's models, knowledge collections or MCP servers. */
export function CatalogSetting({ list, path, onChange }: Props) {
  const names = useCatalog()[list]
  const { label, page } = LISTS[list]
  const add = (
    <Link to={page} className="link">
      Add a {label.toLowerCase()}
    </Link>
  )
  return (
    <ChoiceSetting
      {...{ label, path, onChange }}
      placeholder={`Choose a ${label.toLowerCase()}…`}
      aside={names.length === 0 && add}
      options={names.map((value) => ({ value, label: value }))}
    />
  )
}
