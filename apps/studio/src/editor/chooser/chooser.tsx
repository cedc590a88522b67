import type { Point } from '@skein/flow/edit'
import { Command } from 'cmdk'
import { ChevronRight, LoaderCircle, Search } from 'lucide-react'
import { Popover } from 'radix-ui'
import { type KeyboardEvent, useEffect, useEffectEvent, useState } from 'react'
import { KindIcon } from '../../shared/kinds/kind-icon.tsx'
import { cn, useReturnFocus } from '../../ui/index.ts'
import { arranged, type Choice, type List, matching } from './list.ts'
import { useFound } from './use-found.ts'

const MOST_SHOWN = 60

type Props = { list: List; at: Point; onClose(): void }

/** A searchable list at a point of the screen. Backspace in the empty box goes back a list. */
export function Chooser({ list: first, at, onClose }: Props) {
  const [lists, setLists] = useState([first])
  const returnFocus = useReturnFocus()

  function pick({ next, choose }: Choice) {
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
          <SearchedList
            key={lists.length}
            list={lists.at(-1) ?? first}
            onPick={pick}
            onBack={() => lists.length > 1 && setLists(lists.slice(0, -1))}
          />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  )
}

function SearchedList({ list, onPick, onBack }: { list: List; onPick(choice: Choice): void; onBack(): void }) {
  const { title, empty = 'Nothing to choose from', advice } = list
  const [search, setSearch] = useState('')
  const [pointedAt, setPointedAt] = useState('')
  const own = matching(list.choices, search).slice(0, MOST_SHOWN)
  const { choices: found, note, isSearching } = useFound(list, search.trim())
  const { first, later } = arranged(own, found, search)
  const open = isSearching ? first : [...first, ...later]
  const selected = open.find(({ id }) => id === pointedAt) ?? open[0]

  // An Enter that comes before the answer means the best match of what was typed.
  const [isEntered, setEntered] = useState(false)
  const enter = useEffectEvent(() => {
    setEntered(false)
    if (selected) onPick(selected)
  })
  useEffect(() => {
    if (isEntered && !isSearching) enter()
  }, [isEntered, isSearching])

  function type(text: string) {
    setSearch(text)
    setPointedAt('')
    setEntered(false)
  }

  function press({ key, nativeEvent }: KeyboardEvent) {
    if (key === 'Backspace' && !search) onBack()
    if (key === 'Enter' && !nativeEvent.isComposing && isSearching && !selected) setEntered(true)
  }

  return (
    <Command
      label={title}
      value={selected?.id ?? ''}
      onValueChange={setPointedAt}
      shouldFilter={false}
      vimBindings={false}
      loop
      // With a height of its own, rows that come later cannot move a list that opens upwards.
      className={cn(
        'flex max-h-[min(31.5rem,var(--radix-popover-content-available-height))] flex-col',
        list.search && 'h-126',
      )}
    >
      <div className="flex items-center gap-2 border-b px-3">
        {isSearching && !selected ? (
          <LoaderCircle className="animate-spin text-soft" />
        ) : (
          <Search className="text-soft" />
        )}
        <Command.Input
          autoFocus
          value={search}
          maxLength={200}
          onValueChange={type}
          onKeyDown={press}
          placeholder={title}
          className="h-9.5 min-w-0 grow outline-none placeholder:text-soft"
        />
      </div>
      {!selected && !isSearching && (
        <div className="wrap-anywhere px-3 pt-4 pb-2 text-center text-soft">
          <p>{search ? `Nothing matches “${search}”` : empty}</p>
          {search && advice && <p className="mt-1 text-xs">{advice}</p>}
        </div>
      )}
      <Command.List aria-busy={isSearching} className="min-h-0 grow scroll-py-1 overflow-y-auto p-1">
        {first.map((choice) => (
          <Row key={choice.id} {...{ choice, onPick }} />
        ))}
        {(isSearching ? found : later).map((choice) => (
          <Row key={choice.id} {...{ choice, onPick }} disabled={isSearching} />
        ))}
      </Command.List>
      {note && <p className="wrap-anywhere border-t px-3 py-1.5 text-soft text-xs">{note}</p>}
    </Command>
  )
}

function Row({ choice, disabled, onPick }: { choice: Choice; disabled?: boolean; onPick(choice: Choice): void }) {
  const { id, icon, label, detail, next } = choice
  return (
    <Command.Item
      value={id}
      disabled={disabled}
      onSelect={() => onPick(choice)}
      className="option gap-2.5 py-1 aria-disabled:cursor-progress aria-disabled:text-inherit"
    >
      <KindIcon kind={icon} size={detail ? 'lg' : 'md'} />
      <span className="min-w-0 grow">
        <span className="block truncate font-medium">{label}</span>{' '}
        <span title={detail} className="block truncate text-soft text-xs">
          {detail}
        </span>
      </span>
      {next && <ChevronRight className="text-soft" />}
    </Command.Item>
  )
}
