; Installs for one user, so it asks for no password. Saves are in another folder, and never touched.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Sandlot"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Sandlot"

!include "MUI2.nsh"
!include "WinVer.nsh"
!include "x64.nsh"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sandlot"
!define MUI_ICON "${BUILD}\icon.ico"
!define MUI_UNICON "${BUILD}\icon.ico"
!define MUI_WELCOMEPAGE_TEXT "This puts Sandlot ${VERSION} on this computer, and in the Start menu.$\r$\n$\r$\nAny games that you have saved are kept."
!define MUI_FINISHPAGE_RUN "$INSTDIR\Sandlot.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your games, teams and decks stay on this computer."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

; Windows will not delete a program that is running.
!macro RemoveProgram
  ${Do}
    Delete "$INSTDIR\Sandlot.exe"
    ${IfNot} ${FileExists} "$INSTDIR\Sandlot.exe"
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL "Please close Sandlot first." /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
  RMDir /r "$INSTDIR\_internal"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "Sandlot needs 64-bit Windows 10 or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${PROGRAM}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Sandlot.lnk" "$INSTDIR\Sandlot.exe"
  WriteRegStr HKCU "${UNINSTALL}" DisplayName "Sandlot"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\Sandlot.exe"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\Uninstall.exe"'
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\NOTICES.txt"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Sandlot.lnk"
  DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
