import { createFileRoute } from '@tanstack/react-router'
import { ReviewPage } from '../../pages/deploy-requests/review-page.tsx'

export const Route = createFileRoute('/deploy-requests/$id')({ component: ReviewPage })
