/** False if the browser blocked it. */
export function openPopup(url: string): boolean {
  const popup = window.open(url, '_blank', 'popup,width=560,height=720')
  // The provider's page must not be able to steer this one. `noopener` would hide whether the window opened.
  if (popup) popup.opener = null
  return Boolean(popup)
}
