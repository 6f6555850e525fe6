[useradd]
does machine "manages accounts"
style inert
example usermod -aG docker dev => full_access: machine
