import type { Point } from '@skein/flow/edit'
import { DropdownMenu } from 'radix-ui'
import { type Command, reasonAgainst, shortcutsOf } from '../../../ui/commands.ts'
import { MenuItem, useReturnFocus } from '../../../ui/index.ts'

type Props = { at: Point; commands: Command[]; onClose(): void }

/** The commands that can run now, at the pointer. */
export function ContextMenu({ at, commands, onClose }: Props) {
  const returnFocus = useReturnFocus()
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={onClose}>
      <DropdownMenu.Trigger aria-label="Actions" tabIndex={-1} className="fixed" style={{ left: at.x, top: at.y }} />
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="start"
          collisionPadding={8}
          onCloseAutoFocus={returnFocus}
          className="floating min-w-56 p-1"
        >
          {commands
            .filter((command) => !reasonAgainst(command))
            .map((command) => (
              <MenuItem key={command.id} icon={command.icon} shortcut={shortcutsOf(command)[0]} onSelect={command.run}>
                {command.title}
              </MenuItem>
            ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}
