; electron-builder includes this in the Windows installer. It adds Setup to the Start menu.

!macro customInstall
  CreateShortCut "$SMPROGRAMS\${PRODUCT_NAME} Setup.lnk" "$appExe" "--setup" "$appExe" 0
!macroend

!macro customUnInstall
  Delete "$SMPROGRAMS\${PRODUCT_NAME} Setup.lnk"
!macroend
