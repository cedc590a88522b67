import type { Point } from '@skein/flow/edit'
import { Command } from 'cmdk'
import { ChevronRight, Search } from 'lucide-react'
import { Popover } from 'radix-ui'
import { useState } from 'react'
import { type IconKind, KindIcon } from '../../../shared/kinds/kind-icon.tsx'
import { useReturnFocus } from '../../../ui/index.ts'

export type Choice = {
  id: string
  label: string
  detail?: string
  icon: IconKind
  /** More text by which it is found. */
  keywords?: string
  /** Listed only when it is searched for. */
  hidden?: boolean
  /** It leads to another list. */
  next?(): List
  choose?(): void
}

export type List = { title: string; empty?: string; choices: Choice[] }

const MOST_SHOWN = 60

function matching(choices: Choice[], search: string): Choice[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean)
  if (words.length === 0) return choices.filter(({ hidden }) => !hidden)
  const has = (...texts: (string | undefined)[]) => {
    const text = texts.join(' ').toLowerCase()
    return words.every((word) => text.includes(word))
  }
  const rankOf = ({ label }: Choice) => {
    const [text, wanted] = [label.toLowerCase(), words.join(' ')]
    return [text === wanted, text.startsWith(wanted), has(label), true].indexOf(true)
  }
  return choices
    .filter(({ label, detail, keywords }) => has(label, detail, keywords))
    .sort((a, b) => rankOf(a) - rankOf(b))
}

type Props = { list: List; at: Point; onClose(): void }

/** A searchable list at a point of the screen. Backspace in the empty box goes back a list. */
export function Chooser({ list: first, at, onClose }: Props) {
  const [lists, setLists] = useState([first])
  const [search, setSearch] = useState('')
  const returnFocus = useReturnFocus()
  const { title, empty = 'Nothing to choose from', choices } = lists.at(-1) ?? first
  const shown = matching(choices, search).slice(0, MOST_SHOWN)

  function pick({ next, choose }: Choice) {
    setSearch('')
    if (next) return setLists([...lists, next()])
    onClose()
    choose?.()
  }

  return (
    <Popover.Root open onOpenChange={onClose}>
      <Popover.Anchor className="fixed" style={{ left: at.x, top: at.y }} />
      <Popover.Portal>
        <Popover.Content
          aria-label={first.title}
          align="start"
          collisionPadding={8}
          onCloseAutoFocus={returnFocus}
          className="floating w-88"
        >
          <Command key={lists.length} label={title} shouldFilter={false} vimBindings={false} loop>
            <div className="flex items-center gap-2 border-b px-3">
              <Search className="text-soft" />
              <Command.Input
                autoFocus
                value={search}
                onValueChange={setSearch}
                onKeyDown={({ key }) =>
                  key === 'Backspace' && !search && lists.length > 1 && setLists(lists.slice(0, -1))
                }
                placeholder={title}
                className="h-9.5 min-w-0 grow outline-none placeholder:text-soft"
              />
            </div>
            {shown.length === 0 && (
              <p className="px-3 pt-4 pb-2 text-center text-soft">{search ? `Nothing matches “${search}”` : empty}</p>
            )}
            <Command.List className="max-h-[min(29rem,var(--radix-popover-content-available-height)-3rem)] scroll-py-1 overflow-y-auto p-1">
              {shown.map((choice) => (
                <Command.Item
                  key={choice.id}
                  value={choice.id}
                  onSelect={() => pick(choice)}
                  className="option gap-2.5 py-1"
                >
                  <KindIcon kind={choice.icon} size={choice.detail ? 'lg' : 'md'} />
                  <span className="min-w-0 grow">
                    <span className="block truncate font-medium">{choice.label}</span>{' '}
                    <span className="block truncate text-soft text-xs">{choice.detail}</span>
                  </span>
                  {choice.next && <ChevronRight className="text-soft" />}
                </Command.Item>
              ))}
            </Command.List>
          </Command>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  )
}
