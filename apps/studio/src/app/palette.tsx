import { Command as Cmdk } from 'cmdk'
import { Search } from 'lucide-react'
import { Dialog } from 'radix-ui'
import { useRef, useState } from 'react'
import { type Command, reasonAgainst, shortcutsOf, useCurrentCommands } from '../ui/commands.ts'
import { Kbd, useReturnFocus } from '../ui/index.ts'
import { rankCommands } from './rank-commands.ts'

export function Palette({ onClose }: { onClose(): void }) {
  const [search, setSearch] = useState('')
  const chosen = useRef<Command>(undefined)
  const returnFocus = useReturnFocus()
  const commands = rankCommands(useCurrentCommands(), search)
  const groups = [...new Set(commands.map(({ group }) => group))]

  function choose(command: Command) {
    chosen.current = command
    onClose()
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-50 bg-black/35" />
        <Dialog.Content
          aria-describedby={undefined}
          // A command runs once focus is back, as if by its shortcut, and may then move focus itself.
          onCloseAutoFocus={(event) => {
            returnFocus(event)
            chosen.current?.run()
          }}
          className="floating fixed inset-x-4 top-[14vh] mx-auto max-w-140"
        >
          <Dialog.Title className="sr-only">Command palette</Dialog.Title>
          <Cmdk label="Search commands, pages and agents" shouldFilter={false} vimBindings={false} loop>
            <div className="flex items-center gap-2.5 border-b px-3.5">
              <Search className="text-soft" />
              <Cmdk.Input
                value={search}
                onValueChange={setSearch}
                placeholder="Search commands, pages and agents"
                className="h-11 grow outline-none placeholder:text-soft"
              />
            </div>
            {commands.length === 0 && <p className="pt-7 pb-4 text-center text-soft">Nothing matches “{search}”</p>}
            <Cmdk.List className="max-h-[min(26rem,60vh)] scroll-py-1.5 overflow-y-auto p-1.5">
              {groups.map((group) => (
                <Cmdk.Group key={group} heading={<p className="px-2 pt-2 pb-1 text-soft text-xs">{group}</p>}>
                  {commands
                    .filter((command) => command.group === group)
                    .map((command) => (
                      <Row key={command.id} command={command} onSelect={() => choose(command)} />
                    ))}
                </Cmdk.Group>
              ))}
            </Cmdk.List>
          </Cmdk>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  )
}

function Row({ command, onSelect }: { command: Command; onSelect(): void }) {
  const reason = reasonAgainst(command)
  const [shortcut] = shortcutsOf(command)
  return (
    <Cmdk.Item value={command.id} disabled={Boolean(reason)} onSelect={onSelect} className="option h-8 gap-2.5">
      <span className="w-3.5 text-soft">{command.icon && <command.icon />}</span>
      <span className="grow truncate">{command.title}</span>
      {reason && <span className="truncate text-xs">{reason}</span>}
      {shortcut && <Kbd shortcut={shortcut} />}
    </Cmdk.Item>
  )
}
