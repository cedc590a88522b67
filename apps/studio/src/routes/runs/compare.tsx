import { createFileRoute } from '@tanstack/react-router'
import { ComparePage } from '../../pages/compare/compare-page.tsx'

export const Route = createFileRoute('/runs/compare')({ component: ComparePage })
