import { reasonAgainst, shortcutsOf, useCurrentCommands } from '../../ui/commands.ts'
import { Button } from '../../ui/index.ts'

/** Buttons for commands of the canvas. They come and go with it. */
export function CommandButtons({ ids }: { ids: readonly string[] }) {
  return useCurrentCommands()
    .filter(({ id }) => ids.includes(id))
    .map((command) => (
      <Button
        key={command.id}
        icon={command.icon}
        shortcut={shortcutsOf(command)[0]}
        disabled={reasonAgainst(command) || false}
        onClick={() => command.run()}
      >
        {command.title}
      </Button>
    ))
}
