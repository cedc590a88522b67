import type { Kind } from '@skein/flow'
import { ArrowRight, Bot, Braces, Flag, Repeat, Sparkles, Wrench } from 'lucide-react'
import { IconTile, type IconTileProps } from '../../ui/index.ts'
import { type Look, STEP_LOOKS } from './step-looks.ts'

/** A kind of step, an end of the graph, or a type of span. */
export type IconKind = Kind | 'entry' | 'exit' | 'run' | 'step' | 'item' | 'model' | 'tool'

const LOOKS: Record<IconKind, Look> = {
  ...STEP_LOOKS,
  entry: { icon: ArrowRight, color: 'io' },
  exit: { icon: Flag, color: 'io' },
  run: { icon: Bot, color: 'agent' },
  step: { icon: Braces, color: 'data' },
  item: { icon: Repeat, color: 'data' },
  model: { icon: Sparkles, color: 'llm' },
  tool: { icon: Wrench, color: 'io' },
}

/** A CSS colour that follows the theme. */
export const kindColor = (kind: IconKind) => `var(--color-kind-${LOOKS[kind].color})`

export function KindIcon({ kind, ...tile }: { kind: IconKind } & Pick<IconTileProps, 'size' | 'className'>) {
  return <IconTile icon={LOOKS[kind].icon} color={kindColor(kind)} {...tile} />
}
