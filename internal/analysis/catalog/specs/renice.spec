[renice]
does run
style inert
example renice -n 10 -p 4242 => trust: run
