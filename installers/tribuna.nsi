; The Windows installer: for one user, with no administrator and no network.
; /S installs silently, and /COMMAND adds the `tribuna` command.
Unicode true
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
; Several times slower to build than zlib, whose installer would be over 150 MB.
SetCompressor /SOLID lzma

!include MUI2.nsh
!include FileFunc.nsh
!include Sections.nsh

Name "Tribuna ${VERSION}"
OutFile "${OUTPUT}"
BrandingText "Tribuna"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Tribuna"
VIAddVersionKey /LANG=0 FileDescription "Tribuna"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

; Always this folder, so that removing it can never take a user's files along.
!define FOLDER "Programs\Tribuna"
!define LAUNCH '"$INSTDIR\python\pythonw.exe" -I "$INSTDIR\tribuna\main.py"'
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tribuna"
; Windows 10 and 11 have this folder on each user's PATH.
!define COMMANDS "$LOCALAPPDATA\Microsoft\WindowsApps"

!define MUI_ICON "${STAGE}/tribuna.ico"
!define MUI_UNICON "${STAGE}/tribuna.ico"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION Launch
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KeepsWork)"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; Windows' own language chooses between them.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE PortugueseBR

LangString Command ${LANG_ENGLISH} "The tribuna command, for scripts"
LangString Command ${LANG_PORTUGUESEBR} "O comando tribuna, para scripts"
LangString Project ${LANG_ENGLISH} "Tribuna project"
LangString Project ${LANG_PORTUGUESEBR} "Projeto do Tribuna"
LangString StillOpen ${LANG_ENGLISH} "Tribuna is open. Close it, then try again."
LangString StillOpen ${LANG_PORTUGUESEBR} "O Tribuna está aberto. Feche-o e tente de novo."
LangString KeepsWork ${LANG_ENGLISH} "Tribuna will be removed. Your projects, backups and preferences are kept."
LangString KeepsWork ${LANG_PORTUGUESEBR} "O Tribuna será removido. Seus projetos, cópias de segurança e preferências são mantidos."

!macro RemoveProgram
  ; A running program's file cannot be deleted.
  retry:
  ClearErrors
  Delete "$INSTDIR\python\python311.dll"
  IfErrors 0 closed
  MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY retry
  Abort "$(StillOpen)"
  closed:
  RMDir /r "$INSTDIR\python"
  RMDir /r "$INSTDIR\tribuna"
  Delete "${COMMANDS}\tribuna.cmd"
!macroend

!macro RefreshFileTypes
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section "Tribuna"
  SectionIn RO
  !insertmacro RemoveProgram
  SetDetailsPrint textonly
  SetOutPath "$INSTDIR\python"
  File /r "${STAGE}/python/*"
  SetOutPath "$INSTDIR\tribuna"
  File /r "${STAGE}/tribuna/*"
  SetOutPath "$INSTDIR"
  File "${STAGE}/tribuna.ico"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tribuna.lnk" "$INSTDIR\python\pythonw.exe" \
    '-I "$INSTDIR\tribuna\main.py"' "$INSTDIR\tribuna.ico"

  WriteRegStr HKCU "Software\Classes\.tribuna" "" "Tribuna.Project"
  WriteRegStr HKCU "Software\Classes\Tribuna.Project" "" "$(Project)"
  WriteRegStr HKCU "Software\Classes\Tribuna.Project\DefaultIcon" "" "$INSTDIR\tribuna.ico"
  WriteRegStr HKCU "Software\Classes\Tribuna.Project\shell\open" "FriendlyAppName" "Tribuna"
  WriteRegStr HKCU "Software\Classes\Tribuna.Project\shell\open\command" "" '${LAUNCH} "%1"'
  !insertmacro RefreshFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Tribuna"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\tribuna.ico"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section /o "$(Command)" CommandSection
  CreateDirectory "${COMMANDS}"
  FileOpen $0 "${COMMANDS}\tribuna.cmd" w
  ; The variable spares this file the accents of a user's name, which cmd would misread.
  FileWrite $0 '@"%LOCALAPPDATA%\${FOLDER}\python\python.exe" -I '
  FileWrite $0 '"%LOCALAPPDATA%\${FOLDER}\tribuna\main.py" %*$\r$\n'
  FileClose $0
SectionEnd

Function .onInit
  StrCpy $INSTDIR "$LOCALAPPDATA\${FOLDER}"
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/COMMAND" $1
  ${IfNot} ${Errors}
  ${OrIf} ${FileExists} "${COMMANDS}\tribuna.cmd"
    !insertmacro SelectSection ${CommandSection}
  ${EndIf}
FunctionEnd

Function Launch
  Exec '${LAUNCH}'
FunctionEnd

Section Uninstall
  StrCpy $INSTDIR "$LOCALAPPDATA\${FOLDER}"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\tribuna.ico"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Tribuna.lnk"
  DeleteRegKey HKCU "Software\Classes\.tribuna"
  DeleteRegKey HKCU "Software\Classes\Tribuna.Project"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro RefreshFileTypes
SectionEnd
