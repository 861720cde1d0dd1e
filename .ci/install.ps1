# Installs gomoku for this user, and adds it to the user's PATH.
$ErrorActionPreference = 'Stop'

# The release workflow fills this in.
$release = '@RELEASE@'
$name = 'gomoku-x86_64-pc-windows-gnu'
$programs = Join-Path $env:LOCALAPPDATA 'Programs'
$folder = Join-Path $programs $name

$archive = Join-Path ([IO.Path]::GetTempPath()) "$name.zip"
Invoke-WebRequest -UseBasicParsing "$release/$name.zip" -OutFile $archive
Expand-Archive -Force $archive $programs
Remove-Item $archive

# Through the registry, so that entries such as %USERPROFILE% stay as they are.
$path = (Get-Item 'HKCU:\Environment').GetValue('Path', '', 'DoNotExpandEnvironmentNames')
if (($path -split ';') -notcontains $folder) {
    Set-ItemProperty 'HKCU:\Environment' Path "$path;$folder".TrimStart(';') -Type ExpandString
}
"Installed. Run $folder\gomoku.exe, or just gomoku after your next sign-in."
