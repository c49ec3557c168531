; The Windows installer, for one user and without an administrator. bundle.py runs it, and defines
; BUNDLE (the folder), VERSION, ICON and OUTPUT.

Unicode true
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode" ; Debian's NSIS has it; the official one is 32-bit only
    Target amd64-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\gdgui"
Name "gdgui"
BrandingText "gdgui ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\gdgui"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\gdgui.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Czech
LangString RUNNING ${LANG_ENGLISH} "gdgui is running. Save your work and close it, then try again."
LangString RUNNING ${LANG_CZECH} "gdgui právě běží. Uložte svou práci, zavřete jej a zkuste to znovu."
LangString NO_LAUNCHER ${LANG_ENGLISH} "gdgui is in $INSTDIR, but it could not be added to the Start menu."
LangString NO_LAUNCHER ${LANG_CZECH} "gdgui je ve složce $INSTDIR, ale nepodařilo se jej přidat do nabídky Start."

; A running program cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} 'MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY'
            Abort
        ${EndIf}
    ${Loop}
!macroend

; Only the bundle's own parts, and only of a copy that is there: the folder may hold the user's files too.
!macro RemoveBundle
    ${If} ${FileExists} "$INSTDIR\_internal\gdgui\*.*"
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\licences"
        Delete "$INSTDIR\gdgui.exe"
        Delete "$INSTDIR\gdgui-cli.exe"
    ${EndIf}
!macroend

Section
    !insertmacro WaitUntilClosed gdgui.exe
    !insertmacro WaitUntilClosed gdgui-cli.exe
    !insertmacro RemoveBundle ; an older version's libraries must not be loaded with this one's
    SetOutPath "$INSTDIR"
    File /r "${BUNDLE}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    WriteRegStr HKCU "${LISTING}" DisplayName "gdgui"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\gdgui.exe"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    nsExec::ExecToLog '"$INSTDIR\gdgui-cli.exe" --install-launcher'
    Pop $0
    ${If} $0 != 0
        MessageBox MB_ICONEXCLAMATION "$(NO_LAUNCHER)" /SD IDOK
        SetErrorLevel 1
    ${EndIf}
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed gdgui.exe
    !insertmacro WaitUntilClosed gdgui-cli.exe
    nsExec::ExecToLog '"$INSTDIR\gdgui-cli.exe" --remove-launcher'
    !insertmacro RemoveBundle
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR" ; only if it is empty
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
