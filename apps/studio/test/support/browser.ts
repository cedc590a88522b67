import '@testing-library/jest-dom/vitest'
import 'sonner'
import { cleanup, configure, screen } from '@testing-library/react'
import { afterEach } from 'vitest'

// By default each miss of a query that is still waiting prints the page into its error. Once, at a failure, is enough.
configure({ asyncUtilTimeout: 20_000, getElementError: (message) => new Error(message) })
afterEach(({ task }) => {
  if (task.result?.state === 'fail') screen.debug()
  cleanup()
})

// What jsdom lacks. It lays nothing out, so every element gets the size of a window, and virtual lists show their rows.
const nothing = () => {}
class IdleObserver {
  observe = nothing
  unobserve = nothing
  disconnect = nothing
}
Object.assign(globalThis, {
  ResizeObserver: IdleObserver,
  IntersectionObserver: IdleObserver,
  DOMMatrixReadOnly: class {
    m22 = 1
  },
  scrollTo: nothing,
  matchMedia: (media) => ({ media, matches: false, addEventListener: nothing, removeEventListener: nothing }),
})
Object.assign(Element.prototype, {
  scrollIntoView: nothing,
  scrollTo: nothing,
  hasPointerCapture: () => false,
  setPointerCapture: nothing,
  releasePointerCapture: nothing,
})
Object.assign(Range.prototype, { getClientRects: () => [], getBoundingClientRect: () => new DOMRect() })
Object.defineProperties(HTMLElement.prototype, { offsetWidth: { value: 1440 }, offsetHeight: { value: 900 } })

// A toast enters the page transparent and then fades in. Without this, a test that has just found one may not see it.
// In jsdom the last rule wins, so sonner, which adds its own styles, is imported above.
const noFadeIn = document.getElementById('no-fade-in') ?? document.createElement('style')
noFadeIn.id = 'no-fade-in'
noFadeIn.textContent = '[data-sonner-toast][data-mounted=false] { opacity: 1 }'
document.head.append(noFadeIn)
