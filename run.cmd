@echo off
rem Sets Sandlot up inside this folder if need be, then runs it. It takes what `run` takes.
setlocal
set "root=%~dp0."

set "uv=uv"
uv --version >nul 2>nul
if not errorlevel 1 goto choose
set "uv=%root%\.uv\bin\uv.exe"
if exist "%uv%" goto choose
set "python=py"
py --version >nul 2>nul
if errorlevel 1 set "python=python"
echo run: fetching uv 1>&2
%python% -m pip install --quiet --target "%root%\.uv" uv 1>&2
if exist "%uv%" goto choose
echo run: Sandlot needs Python 3.11 or later, on 64-bit Windows 10 or later 1>&2
exit /b 1

:choose
if not defined UV_PYTHON set "UV_PYTHON=>=3.11,<3.15"
set uv_run="%uv%" run --project "%root%" --frozen
if "%~1"=="test" goto developer
if "%~1"=="lint" goto developer
if "%~1"=="bench" goto developer
if "%~1"=="package" goto developer
%uv_run% --no-dev sandlot %*
exit /b %errorlevel%

:developer
cd /d "%root%"
goto %~1

:test
%uv_run% python -m pytest -n auto %2 %3 %4 %5 %6 %7 %8 %9
exit /b %errorlevel%

:lint
%uv_run% ruff check . && %uv_run% ruff format --check . && %uv_run% mypy --platform linux && %uv_run% lint-imports
exit /b %errorlevel%

:bench
%uv_run% python -m benchmarks %2 %3 %4 %5 %6 %7 %8 %9
exit /b %errorlevel%

:package
%uv_run% --group package python -m installer
exit /b %errorlevel%
